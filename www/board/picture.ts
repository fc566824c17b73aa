// Decides what the board shows, from the state.

import { computed, signal } from "@preact/signals";
import { flight } from "../state/flight";
import { blurred, lastMove, playing, position, rate } from "../state/player";
import { puzzle } from "../state/puzzle";
import { playerText } from "../text/player";
import type { Size } from "../widgets/canvas";
import { layOut } from "./layout";
import type { Picture } from "./paint";

/** In moves a minute. Any faster, and an arrow that changes with each move would flicker. */
const FASTEST_MARKED_RATE = 180n;

export const boardSize = signal<Size>({ width: 0, height: 0 });

const flyingDisk = computed(() => flight.value?.disk ?? 0);

export const layout = computed(() =>
  layOut(boardSize.value, { position: position.value, blurred: blurred.value, cuts: [flyingDisk.value] }),
);

export function describeBoard(): Picture {
  const marked = playing.value && rate.value > FASTEST_MARKED_RATE ? null : lastMove.value;
  return {
    layout: layout.value,
    words: playerText(),
    goal: puzzle.value.to,
    blurred: blurred.value,
    flight: flight.value,
    marked: marked?.disk ?? null,
    arrows: marked ? [{ ...marked, tone: "accent" }] : [],
  };
}
