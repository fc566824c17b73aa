// What is laid over the board until the cursor next moves.

import { signal } from "@preact/signals";
import type { Move, Peg } from "../core";

export interface Held {
  disk: number;
  from: Peg;
  targets: Peg[];
  /** Where it is being dragged, in the board's CSS pixels. Without this, it hovers over its peg. */
  at?: { x: number; y: number };
}

export const held = signal<Held | null>(null);
export const hint = signal<Move | null>(null);
