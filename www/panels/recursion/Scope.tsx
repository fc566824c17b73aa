import type { JSX } from "preact";
import { length } from "../../state/puzzle";
import { transfer } from "../../state/recursion";
import { brief } from "../../text/numbers";
import { recursionText } from "../../text/recursion";

/** Says so when the recursion explains only a part of the route. */
export function Scope(): JSX.Element | null {
  const part = transfer.value;
  if (!part || part.tower.length === length.value) return null;
  return <p class="callout scope">{recursionText().partOfRoute(part.tower.disks, brief(part.start))}</p>;
}
