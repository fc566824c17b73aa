// The puzzle on the board, and the route that the player drives.

import { computed, signal } from "@preact/signals";
import { type Peg, Route } from "../core";

export interface Puzzle {
  disks: number;
  from: Peg;
  to: Peg;
}

export const DEFAULT_PUZZLE: Puzzle = { disks: 5, from: 1, to: 3 };

export const solve = ({ disks, from, to }: Puzzle): Route => Route.tower(disks, from, to);

export const puzzle = signal(DEFAULT_PUZZLE);
export const disks = computed(() => puzzle.value.disks);
export const route = computed(() => solve(puzzle.value));
export const length = computed(() => route.value.length);
