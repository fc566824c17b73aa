import type { JSX } from "preact";
import type { Frame } from "../../core";
import { playing } from "../../state/player";
import { trace } from "../../state/recursion";
import { sentences } from "../../text/recursion";

/** What a call is doing, and why. */
export function Sentence({ call }: { call: Frame }): JSX.Element {
  return (
    <p class="sentence" aria-live={playing.value ? "off" : "polite"} data-testid="sentence">
      {sentences()[call.line](call, trace.value?.frame(call.disks + 1) ?? null)}
    </p>
  );
}
