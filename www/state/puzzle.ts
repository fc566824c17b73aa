// The puzzle on the board, and the route that the player drives.

import { computed, signal } from "@preact/signals";
import { type Peg, Route, type SideLine } from "../core";

export interface Puzzle {
  disks: number;
  /** A peg's digit for a whole tower, and otherwise a position. */
  from: string;
  to: string;
}

export const DEFAULT_PUZZLE: Puzzle = { disks: 5, from: "1", to: "3" };

export const solve = ({ disks, from, to }: Puzzle): Route => Route.between(from, to, disks);

/** The peg that a start or a goal is, if it is a whole tower. */
export const pegNamed = (end: string): Peg | null => (end.length === 1 ? (Number(end) as Peg) : null);

/** Whether it moves a whole tower from peg to peg, as opposed to starting or ending at a position. */
export const isBetweenPegs = ({ from, to }: Puzzle): boolean =>
  pegNamed(from) !== null && pegNamed(to) !== null;

export const puzzle = signal(DEFAULT_PUZZLE);
export const disks = computed(() => puzzle.value.disks);
export const solution = computed(() => solve(puzzle.value));
export const goal = computed(() => solution.value.positionAt(solution.value.length));

export const sideLine = signal<SideLine | null>(null);

/** The side line that was made from a checked list, whether or not it is open. */
export const checkedLine = signal<SideLine | null>(null);
export const showsCheckedLine = computed(
  () => sideLine.value !== null && sideLine.value === checkedLine.value,
);

export const route = computed(() => sideLine.value?.route() ?? solution.value);
export const length = computed(() => route.value.length);
