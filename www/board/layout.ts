// Where everything on the board goes. Lengths are in CSS pixels, and y grows downwards.

import { PEGS, type Peg, pegOf } from "../core";
import { clamp } from "../state/magnitude";
import type { Size } from "../widgets/canvas";
import { diskSize } from "./ramp";

/** Disks that lie together: one that is thick enough to number, or any number of thin ones. */
export interface Slab {
  /** Largest first. */
  disks: number[];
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
  position: string;
  /** Disks 1 to this one are left off the pegs. */
  blurred: number;
  /** No slab holds both one of these disks and a larger one, so that sub-towers can be drawn apart. */
  cuts: number[];
  /** Whether the goal needs a picture of its own, under the pegs. */
  picturesGoal?: boolean;
  /** For the back row. */
  largePrint?: boolean;
}

/** On each peg, the uppermost disk larger than `small`: the only large disks that can move next. */
function uppermostAbove(position: string, small: number): number[] {
  const below = position.slice(0, position.length - small);
  return PEGS.map((peg) => position.length - below.lastIndexOf(String(peg)));
}

export function layOut(
  { width, height }: Size,
  { position, blurred, cuts, picturesGoal, largePrint }: Arrangement,
): Layout {
  const disks = position.length;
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
  const uppermost = allFit ? [] : uppermostAbove(position, small);
  const reserved = small - blurred + PEGS.length;
  const thin = clamp(
    (room - reserved * thickness) / Math.max(1, shown - reserved),
    room / 8 / disks,
    thickness,
  );

  const pegHeight = allFit ? Math.min(room, Math.max(ramp + 0.6, 4) * thickness) : room;
  const floor = height - labelsHeight - (room - pegHeight) / 2;
  const stackAt = (peg: Peg): Stack => ({
    peg,
    x: width / 2 + (peg - 2) * columnWidth,
    slabs: [],
    top: floor,
  });
  const stacks = { 1: stackAt(1), 2: stackAt(2), 3: stackAt(3) };

  const open: Partial<Record<Peg, Slab>> = {};
  for (let disk = disks; disk > blurred; disk--) {
    if (cuts.includes(disk)) for (const peg of PEGS) open[peg] = undefined;
    const stack = stacks[pegOf(position, disk)];
    const numbered = disk <= small || uppermost.includes(disk);
    let slab = numbered ? undefined : open[stack.peg];
    if (!slab) {
      slab = { disks: [], top: stack.top, height: 0, numbered };
      stack.slabs.push(slab);
    }
    open[stack.peg] = numbered ? undefined : slab;
    slab.disks.push(disk);
    slab.height += numbered ? thickness : thin;
    stack.top -= numbered ? thickness : thin;
    slab.top = stack.top;
  }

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

export interface Stretch {
  /** Indices into a slab's disks; `end` is exclusive. */
  start: number;
  end: number;
  /** Whether no disk between its largest and its smallest is missing. */
  unbroken: boolean;
}

/** Splits a slab into its unbroken runs of at least `least` disks, and the mixed stretches between them. */
export function stretchesOf({ disks }: Slab, least: number): Stretch[] {
  const stretches: Stretch[] = [];
  let start = 0;
  for (let end = 1; end <= disks.length; end++) {
    if (disks[end] === (disks[end - 1] ?? 0) - 1) continue;
    const previous = stretches.at(-1);
    if (end - start >= least) stretches.push({ start, end, unbroken: true });
    else if (previous && !previous.unbroken) previous.end = end;
    else stretches.push({ start, end, unbroken: false });
    start = end;
  }
  return stretches.filter(({ start, end }) => end - start >= least);
}
