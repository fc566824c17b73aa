import type { JSX } from "preact";
import { copy } from "../browser/clipboard";
import { shorten } from "../text/numbers";
import { shellText } from "../text/shell";

/** An exact number that a click copies whole, however much of it fits on screen. */
export function BigNumber({ value, maxDigits = 31 }: { value: bigint; maxDigits?: number }): JSX.Element {
  const { text, size } = shorten(value, maxDigits);
  if (text.length <= 7) return <span class="number">{text}</span>;
  return (
    <button type="button" class="number" title={shellText().copyWhole} onClick={() => copy(value.toString())}>
      {text}
      {size && <small> ({size})</small>}
    </button>
  );
}
