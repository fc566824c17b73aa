// Dragging a disk, or tapping one peg and then another.

import { PEGS, type Peg } from "../core";
import { pickUp, putDown } from "../state/hand";
import { held } from "../state/held";
import { type Point, pointOf } from "../widgets/canvas";
import { CLICK_DISTANCE, distance } from "../widgets/gestures";
import { boardSize, layout } from "./picture";

/** The pointer that has the disk, where it went down, and whether the disk was already lifted then. */
let grip: { pointer: number; start: Point; again: boolean } | null = null;

/** A peg's whole column counts as the peg. */
function pegAt({ x, y }: Point): Peg | null {
  const { stacks, columnWidth } = layout.value;
  if (y < 0 || y > boardSize.value.height) return null;
  return PEGS.find((peg) => Math.abs(x - stacks[peg].x) <= columnWidth / 2) ?? null;
}

function onPointerDown(event: PointerEvent): void {
  if (event.button !== 0 || !event.isPrimary) return;
  const start = pointOf(event);
  const [peg, wasHeld] = [pegAt(start), held.value];
  if (wasHeld && peg !== wasHeld.from) {
    putDown(peg);
  } else if (peg) {
    if (!wasHeld) pickUp(peg);
    grip = { pointer: event.pointerId, start, again: wasHeld !== null };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }
}

function onPointerMove(event: PointerEvent): void {
  const [disk, at] = [held.value, pointOf(event)];
  if (!disk || grip?.pointer !== event.pointerId) return;
  if (disk.at || distance(at, grip.start) >= 2 * CLICK_DISTANCE) held.value = { ...disk, at };
}

/** A first tap leaves the disk lifted. A drag, or a second tap on the same peg, puts it down. */
function release(event: PointerEvent): void {
  if (grip?.pointer !== event.pointerId) return;
  if (held.value?.at || grip.again) putDown(event.type === "pointerup" ? pegAt(pointOf(event)) : null);
  grip = null;
}

export const pointerHandlers = {
  onPointerDown,
  onPointerMove,
  onPointerUp: release,
  onPointerCancel: release,
};
