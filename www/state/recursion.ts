// The place in the recursion, and the debugger that steps through it.

import { batch, computed, signal } from "@preact/signals";
import { type Frame, type Route, type Stride, Trace } from "../core";
import { largestChange, launch, STEP_FLIGHT_MS } from "./flight";
import { hurried, position, readableIndex, seek, step } from "./player";
import { length, route } from "./puzzle";
import { view } from "./settings";

/** The transfer of a tower that the recursion explains, and the K at which it starts on the route. */
export interface Transfer {
  tower: Route;
  start: bigint;
}

export const transfer = computed((): Transfer | null =>
  length.value > 0n ? { tower: route.value, start: 0n } : null,
);

/** K, counted from the start of the transfer. */
export const localIndex = computed(() => readableIndex.value - (transfer.value?.start ?? 0n));

/** The Why panel speaks of move K itself, whatever line has been reached since. */
export const trace = computed(
  () =>
    transfer.value &&
    new Trace(transfer.value.tower, localIndex.value, view.value === "why" ? 0 : step.value),
);

export const showsRecursion = computed(() => view.value === "recursion" || view.value === "why");

/** A selection lasts until the cursor moves. */
const selection = signal<{ within: Trace | null; disks: number } | null>(null);

export function selectCall(disks: number): void {
  selection.value = { within: trace.value, disks };
}

/** The selected call, or else the running one. */
export const focusedCall = computed((): Frame | null => {
  const current = trace.value;
  const selected = selection.value?.within === current ? selection.value.disks : null;
  return current?.frame(selected ?? current.activeDisks) ?? null;
});

/** The call whose roles the pegs wear. In fast play they would only flicker. */
export const callOnBoard = computed(() =>
  showsRecursion.value && !hurried.value ? focusedCall.value : null,
);

/** Where a whole sub-tower changed pegs, it flies as one piece. */
function showChange(before: string, after: string): void {
  const change = largestChange(before, after, 0);
  if (!change) return;
  const { disk, from, to } = change;
  const asOnePiece = before.endsWith(String(from).repeat(disk)) && after.endsWith(String(to).repeat(disk));
  if (asOnePiece) launch(change, disk > 1 ? 2 * STEP_FLIGHT_MS : STEP_FLIGHT_MS, 1);
  else if (before.slice(1 - disk) === after.slice(1 - disk)) launch(change);
}

export function stride(kind: Stride, forwards: boolean): void {
  const [current, start] = [trace.value, transfer.value?.start ?? 0n];
  if (!current) return;
  const [before, place] = [position.value, current.stride(kind, forwards)];
  batch(() => {
    seek(start + place.k, place.step);
    showChange(before, position.value);
  });
}
