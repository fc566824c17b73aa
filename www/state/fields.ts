// The `key=value` fields of a link's fragment. Any text at all can be given.

import { attempt } from "../core";
import { describeFault, faultText } from "../text/faults";
import type { Wording } from "./messages";
import { oneOf } from "./settings";

/** Unlike `URLSearchParams`, this leaves `+` and a bare `%` as they are, since K may be `2^59+1` or `50%`. */
function decode(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

/** A field that is refused reads as missing, and the first refusal is kept. */
export class Fields {
  readonly #texts = new Map<string, string>();
  refusal: Wording | null = null;

  constructor(link: string) {
    for (const field of link.replace(/^#/, "").split("&")) {
      const [key = "", ...value] = field.split("=");
      this.#texts.set(key, decode(value.join("=")));
    }
  }

  refuse(key: string, cause: Wording): void {
    this.refusal ??= () => faultText().inLink(key, cause());
  }

  parsed<T>(key: string, parse: (text: string) => T): T | undefined {
    const text = this.#texts.get(key);
    if (text === undefined) return undefined;
    const outcome = attempt(() => parse(text));
    if (!outcome.fault) return outcome.value;
    this.refuse(key, () => describeFault(outcome.fault));
    return undefined;
  }

  chosen<T extends string>(key: string, options: readonly T[]): T | undefined {
    const text = this.#texts.get(key);
    const choice = oneOf(options, text?.toLowerCase());
    if (text !== undefined && !choice) this.refuse(key, () => faultText().oneOf(options));
    return choice;
  }
}
