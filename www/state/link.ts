// The page's state as a link's fragment, and back.

import { batch, computed } from "@preact/signals";
import { attempt, MAX_PAGE_DISKS, parseDisks, parseIndex, parsePeg, parseStep } from "../core";
import { describeFault, faultText } from "../text/faults";
import { problem, type Wording } from "./messages";
import { index, pause, seek, setPuzzle, step } from "./player";
import { DEFAULT_PUZZLE, puzzle, solve } from "./puzzle";
import { chosenLanguage, LANGUAGES, oneOf, VIEWS, view } from "./settings";

export const fragment = computed((): string => {
  const { disks, from, to } = puzzle.value;
  const fields = {
    n: disks,
    k: index.value,
    step: step.value || null,
    from: from === DEFAULT_PUZZLE.from ? null : from,
    to: to === DEFAULT_PUZZLE.to ? null : to,
    view: view.value === "moves" ? null : view.value,
    lang: chosenLanguage.value,
  };
  const present = Object.entries(fields).filter(([, value]) => value !== null);
  return `#${present.map(([key, value]) => `${key}=${value}`).join("&")}`;
});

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

/** A fragment's fields. One that is refused reads as missing, and the first refusal is kept. */
class Fields {
  readonly #texts = new Map<string, string>();
  refusal: Wording | null = null;

  constructor(link: string) {
    for (const field of link.replace(/^#/, "").split("&")) {
      const [key = "", ...value] = field.split("=");
      this.#texts.set(key, decode(value.join("=")));
    }
  }

  parsed<T>(key: string, parse: (text: string) => T): T | undefined {
    const text = this.#texts.get(key);
    if (text === undefined) return undefined;
    const outcome = attempt(() => parse(text));
    if (!outcome.fault) return outcome.value;
    this.refusal ??= () => faultText().inLink(key, describeFault(outcome.fault));
    return undefined;
  }

  chosen<T extends string>(key: string, options: readonly T[]): T | undefined {
    const text = this.#texts.get(key);
    const choice = oneOf(options, text?.toLowerCase());
    if (text !== undefined && !choice)
      this.refusal ??= () => faultText().inLink(key, faultText().oneOf(options));
    return choice;
  }
}

/**
 * Opens a link, paused. A bad link leaves the board as it is, unless
 * there is nothing on it yet: then its good fields are used.
 */
export function openLink(link: string, { firstLoad = false } = {}): void {
  const fields = new Fields(link);
  const next = {
    disks: fields.parsed("n", (text) => parseDisks(text, MAX_PAGE_DISKS)) ?? DEFAULT_PUZZLE.disks,
    from: fields.parsed("from", parsePeg) ?? DEFAULT_PUZZLE.from,
    to: fields.parsed("to", parsePeg) ?? DEFAULT_PUZZLE.to,
  };
  const k = fields.refusal ? 0n : fields.parsed("k", (text) => parseIndex(text, solve(next), MAX_PAGE_DISKS));
  const linesRun = fields.refusal
    ? 0
    : fields.parsed("step", (text) => parseStep(text, solve(next), k ?? 0n));
  const language = fields.chosen("lang", LANGUAGES);
  const panel = fields.chosen("view", VIEWS);

  const { refusal } = fields;
  batch(() => {
    pause();
    if (!refusal || firstLoad) {
      if (language) chosenLanguage.value = language;
      view.value = panel ?? "moves";
      setPuzzle(next, k);
      if (linesRun) seek(index.value, linesRun);
    }
    problem.value = refusal && { field: "link", wording: refusal };
  });
}
