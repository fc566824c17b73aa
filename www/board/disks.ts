// Draws disks: thick ones, thin piles with their labels, and the blur.

import { grouped } from "../text/numbers";
import type { playerText } from "../text/player";
import { fillRounded, type Point, type Surface, setFont, write, writeOnPlate } from "../widgets/canvas";
import type { Layout, Slab } from "./layout";
import { diskColour, diskInk } from "./ramp";
import { stretchesOf } from "./stacks";

export type BoardWords = ReturnType<typeof playerText>;

interface Look {
  outline?: string;
  dimmed?: boolean;
}

/** Disks thinner than this merge into strips. */
const THINNEST_DRAWN = 4.5;
const STRIP_HEIGHT = 1.5;

/** `top` is the middle of the disk's upper edge. */
export function drawDisk(
  surface: Surface,
  layout: Layout,
  disk: number,
  top: Point,
  { outline, dimmed }: Look = {},
): void {
  const { pen } = surface;
  const [size, width] = [layout.shadeOf(disk), layout.widthOf(disk)];
  const height = layout.thickness - Math.min(2, layout.thickness * 0.07);
  const box = { x: top.x - width / 2, y: top.y, width, height };
  fillRounded(
    surface,
    dimmed ? surface.colours.line : diskColour(size),
    box,
    Math.min(height / 2, 4 + height / 5),
  );
  if (outline) {
    pen.strokeStyle = outline;
    pen.lineWidth = height > 20 ? 2.5 : 1.5;
    pen.stroke();
  }
  setFont(surface, Math.min(height * 0.86, 7 + height * 0.3), 700);
  write(surface, dimmed ? surface.colours.muted : diskInk(size), grouped(disk), {
    x: top.x,
    y: top.y + height / 2,
  });
}

export function drawPile(
  surface: Surface,
  layout: Layout,
  slab: Slab,
  top: Point,
  words: BoardWords,
  { dimmed }: Look,
): void {
  const { disks, height } = slab;
  const thickness = height / disks.length;
  const apart = thickness >= THINNEST_DRAWN;
  const strips = apart ? disks.length : Math.ceil(height / STRIP_HEIGHT);
  const stripHeight = height / strips;
  for (let strip = 0; strip < strips; strip++) {
    const disk = disks[Math.floor((strip * disks.length) / strips)] ?? 1;
    const [colour, width] = [
      dimmed ? surface.colours.line : diskColour(layout.shadeOf(disk)),
      layout.widthOf(disk),
    ];
    const [x, y] = [top.x - width / 2, top.y + height - (strip + 1) * stripHeight];
    if (apart) {
      fillRounded(surface, colour, { x, y, width, height: stripHeight - 0.7 }, stripHeight / 2);
    } else {
      // Strips overlap a little, or the background would show through between them.
      surface.pen.fillStyle = colour;
      surface.pen.fillRect(x, y, width, stripHeight + (strip > 0 ? 0.7 : 0));
    }
  }

  const textSize = layout.textSize * 0.85;
  for (const { start, end, unbroken } of stretchesOf(disks, Math.max(2, (textSize * 1.6) / thickness))) {
    const label = unbroken ? words.run(disks[end - 1] ?? 0, disks[start] ?? 0) : words.pile(end - start);
    writeOnPlate(surface, label, { x: top.x, y: top.y + height - ((start + end) / 2) * thickness }, textSize);
  }
}

/** A steady streak over the pegs, in place of the disks that move faster than the eye. */
export function drawBlur(surface: Surface, layout: Layout, largest: number, words: BoardWords): void {
  const { pen } = surface;
  const layers = Math.min(largest, 4);
  const height = Math.min(layout.thickness, (layout.air * 0.7) / layers);
  const middle = layout.pegTop - layout.air / 2;
  for (let layer = 0; layer < layers; layer++) {
    const disk = largest - layers + 1 + layer;
    const [colour, width] = [diskColour(layout.shadeOf(disk)), layout.widthOf(disk)];
    const y = middle + (layer - layers / 2) * height;
    pen.globalAlpha = 0.3;
    const streak = { x: layout.stacks[1].x - width / 2, y, width: 2 * layout.columnWidth + width, height };
    fillRounded(surface, colour, streak, height / 2);
    pen.globalAlpha = 0.35;
    for (const { x } of Object.values(layout.stacks)) {
      fillRounded(surface, colour, { x: x - width / 2, y, width, height }, height / 2);
    }
  }
  pen.globalAlpha = 1;
  const centre = { x: (layout.stacks[1].x + layout.stacks[2].x) / 2, y: middle };
  writeOnPlate(surface, words.run(1, largest), centre, layout.textSize * 0.85);
}
