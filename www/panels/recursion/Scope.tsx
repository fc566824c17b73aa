import type { JSX } from "preact";
import { isOnSolution } from "../../state/player";
import { route, solution } from "../../state/puzzle";
import { transfer } from "../../state/recursion";
import { recursionText } from "../../text/recursion";

/** Says so when the recursion explains only a part of the route. */
export function Scope(): JSX.Element | null {
  const part = transfer.value;
  if (!part || part.tower.length === (isOnSolution.value ? solution.value : route.value).length) return null;
  return <p class="callout scope">{recursionText().partOfRoute(part.tower.disks, part.start)}</p>;
}
