// Decides what the board shows, from the state.

import { computed, signal } from "@preact/signals";
import type { Peg } from "../core";
import { flight } from "../state/flight";
import { blurred, hurried, lastMove, position, step } from "../state/player";
import { disks, puzzle } from "../state/puzzle";
import { callOnBoard } from "../state/recursion";
import { view } from "../state/settings";
import { playerText } from "../text/player";
import { recursionText } from "../text/recursion";
import type { Size } from "../widgets/canvas";
import { layOut } from "./layout";
import type { Label, Picture } from "./paint";

const ROLES = ["from", "spare", "to"] as const;

export const boardSize = signal<Size>({ width: 0, height: 0 });

const flyingDisk = computed(() => flight.value?.disk ?? 0);

const highlighted = computed(() => callOnBoard.value?.disks ?? disks.value);

export const layout = computed(() =>
  layOut(boardSize.value, {
    position: position.value,
    blurred: blurred.value,
    cuts: [flyingDisk.value, highlighted.value],
  }),
);

function pegLabel(peg: Peg): Label {
  const call = callOnBoard.value;
  const role = ROLES.find((role) => call?.[role] === peg);
  if (role) return { text: `${peg} · ${recursionText().roles[role]}`, strong: role !== "spare" };
  return peg === puzzle.value.to
    ? { text: `${peg} · ${playerText().goal}`, strong: true }
    : { text: `${peg}`, strong: false };
}

export function describeBoard(): Picture {
  const marked = hurried.value || (step.value > 0 && view.value === "recursion") ? null : lastMove.value;
  return {
    layout: layout.value,
    words: playerText(),
    goal: puzzle.value.to,
    labels: { 1: pegLabel(1), 2: pegLabel(2), 3: pegLabel(3) },
    highlighted: highlighted.value,
    blurred: blurred.value,
    flight: flight.value,
    marked: marked?.disk ?? null,
    arrows: marked ? [{ ...marked, tone: "accent" }] : [],
  };
}
