// Where everything on the board goes. Lengths are in CSS pixels, and y grows downwards.

import { PEGS, type Peg } from "../core";
import { clamp } from "../state/magnitude";
import type { Size } from "../widgets/canvas";
import { diskSize } from "./ramp";
import { countFromBottom, type Disks, type Stacks } from "./stacks";

/** Disks that lie together: one that is thick enough to number, or any number of thin ones. */
export interface Slab {
  disks: Disks;
  top: number;
  height: number;
  numbered: boolean;
}

export interface Stack {
  peg: Peg;
  x: number;
  /** Lowest first. */
  slabs: Slab[];
  top: number;
}

export interface Layout {
  stacks: Record<Peg, Stack>;
  columnWidth: number;
  pegTop: number;
  floor: number;
  goalRow: { y: number; height: number };
  /** The height of the space over the pegs, where disks cross. */
  air: number;
  /** The thickness of a numbered disk. */
  thickness: number;
  /** The size of ordinary text, which grows with the board. */
  textSize: number;
  /** A disk's place on the colour ramp. */
  shadeOf: (disk: number) => number;
  widthOf: (disk: number) => number;
}

export interface Arrangement {
  stacks: Stacks;
  /** Disks 1 to this one are left off the pegs. */
  blurred: number;
  /** No slab holds both one of these disks and a larger one, so that sub-towers can be drawn apart. */
  cuts: number[];
  /** Whether the goal needs a picture of its own, under the pegs. */
  picturesGoal?: boolean;
  /** For the back row. */
  largePrint?: boolean;
}

/**
 * Divides a stack into slabs, lowest first. Disks up to `small` are numbered, and so is the uppermost larger one,
 * which is the only large disk that can move next.
 */
function divide(
  stack: Disks,
  small: number,
  { blurred, cuts }: Arrangement,
): Pick<Slab, "disks" | "numbered">[] {
  const largerThan = (disk: number): number => countFromBottom(stack, (other) => other > disk);
  const [thin, shown] = [Math.max(0, largerThan(small) - 1), largerThan(blurred)];
  const edges = [0, ...cuts.map(largerThan).filter((level) => level < thin)].sort((a, b) => a - b);
  for (let level = thin; level <= shown; level++) edges.push(level);
  return edges
    .map((start, nth) => ({ disks: stack.subarray(start, edges[nth + 1] ?? start), numbered: start >= thin }))
    .filter(({ disks }) => disks.length > 0);
}

export function layOut({ width, height }: Size, arrangement: Arrangement): Layout {
  const { blurred, picturesGoal, largePrint } = arrangement;
  const disks = PEGS.reduce((sum, peg) => sum + arrangement.stacks[peg].length, 0);
  const shown = disks - blurred;
  const columnWidth = Math.min((width - 12) / 3, height * 0.9);
  const textSize = largePrint
    ? clamp(Math.min(columnWidth / 10, height / 20), 11, 44)
    : clamp(Math.min(columnWidth / 17, height / 24), 11, 28);
  const legible = textSize * 1.05;
  const goalHeight = picturesGoal ? clamp(height * 0.12, 26, 70) : 0;
  const [labelsHeight, air] = [textSize * 3.2 + goalHeight, clamp(height * 0.15, 30, 110)];
  const room = Math.max(legible, height - labelsHeight - air - textSize);

  // Widths start from just under the blur, or the disks that are left at top speed would all look alike.
  const skipped = disks > 24 ? Math.max(0, blurred - 3) : 0;
  const ramp = disks - skipped;
  const allFit = ramp * legible * 0.85 <= room;
  const thickness = allFit ? Math.min(room / ramp, Math.max(23, columnWidth * 0.19), air * 0.8) : legible;
  const small = allFit
    ? disks
    : Math.min(disks, blurred + Math.max(1, Math.floor((0.5 * room) / thickness) - 1));
  const reserved = small - blurred + PEGS.length;
  const thin = clamp(
    (room - reserved * thickness) / Math.max(1, shown - reserved),
    room / 8 / disks,
    thickness,
  );

  const pegHeight = allFit ? Math.min(room, Math.max(ramp + 0.6, 4) * thickness) : room;
  const floor = height - labelsHeight - (room - pegHeight) / 2;
  const stackAt = (peg: Peg): Stack => {
    let top = floor;
    const slabs = divide(arrangement.stacks[peg], small, arrangement).map((slab): Slab => {
      const height = slab.numbered ? thickness : slab.disks.length * thin;
      top -= height;
      return { ...slab, top, height };
    });
    return { peg, x: width / 2 + (peg - 2) * columnWidth, slabs, top };
  };
  const stacks = { 1: stackAt(1), 2: stackAt(2), 3: stackAt(3) };

  const shadeOf = (disk: number): number => diskSize(disk, disks);
  const sizeOf = (disk: number): number => diskSize(Math.max(1, disk - skipped), ramp);
  const narrowest = Math.max(
    textSize * (skipped > 0 ? 3.6 : 2),
    thickness * 1.4,
    columnWidth * (disks < 5 ? 0.34 : 0.2),
  );
  const widthOf = (disk: number): number => narrowest + (columnWidth * 0.94 - narrowest) * sizeOf(disk);
  const pegTop = floor - pegHeight - textSize * 0.6;
  const goalRow = { y: floor + textSize * 3, height: goalHeight };
  return { stacks, columnWidth, pegTop, floor, goalRow, air, thickness, textSize, shadeOf, widthOf };
}
