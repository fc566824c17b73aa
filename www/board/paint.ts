// Draws the board from a picture that has already been decided.

import type { Peg } from "../core";
import type { Flight } from "../state/flight";
import type { Held } from "../state/held";
import { clamp } from "../state/magnitude";
import { fillRounded, type Point, type Surface, writeOnPlate } from "../widgets/canvas";
import { type BoardWords, drawBlur, drawDisk, drawPile } from "./disks";
import type { Layout, Slab } from "./layout";
import { drawMiniature, type Miniature } from "./miniature";
import { cruisingLevel, flightOffset } from "./motion";

export interface Arrow {
  from: Peg;
  to: Peg;
  tone: "accent" | "good" | "bad";
}

export interface Label {
  text: string;
  strong: boolean;
}

export interface Picture {
  layout: Layout;
  words: BoardWords;
  goal: Peg | Miniature;
  held: Held | null;
  labels: Record<Peg, Label>;
  /** Disks larger than this one are dimmed. */
  highlighted: number;
  blurred: number;
  flight: Flight | null;
  /** The disk that the caption speaks of. */
  marked: number | null;
  arrows: Arrow[];
}

function drawPennant({ pen, colours }: Surface, { x, y }: Point, size: number): void {
  pen.fillStyle = colours.accent;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x + size * 1.1, y + size * 0.35);
  pen.lineTo(x, y + size * 0.7);
  pen.fill();
}

function drawPegs(surface: Surface, { layout, goal, labels }: Picture): void {
  const { colours } = surface;
  const { stacks, columnWidth, pegTop, floor, textSize } = layout;
  const [pegWidth, baseHeight] = [clamp(columnWidth / 28, 5, 14), textSize * 0.6];
  for (const { peg, x } of Object.values(stacks)) {
    const pole = { x: x - pegWidth / 2, y: pegTop, width: pegWidth, height: floor - pegTop + baseHeight / 2 };
    fillRounded(surface, colours.wood, pole, pegWidth / 2);
    const base = { x: x - columnWidth * 0.485, y: floor, width: columnWidth * 0.97, height: baseHeight };
    fillRounded(surface, colours.wood, base, baseHeight / 2);
    if (peg === goal) drawPennant(surface, { x: x + pegWidth / 2, y: pegTop + 2 }, textSize);
    const look = labels[peg].strong
      ? { plate: colours.accentSoft, ink: colours.accent }
      : { ink: colours.muted };
    writeOnPlate(surface, labels[peg].text, { x, y: floor + textSize * 2 }, textSize * 1.1, look);
  }
}

function drawArrow(surface: Surface, { stacks, pegTop, air, textSize }: Layout, arrow: Arrow): void {
  const { pen } = surface;
  const [direction, isWrong] = [Math.sign(arrow.to - arrow.from) || 1, arrow.tone === "bad"];
  // A wrong move flies lower and shorter, so that it stays clear of the right one. To its own peg, it is a loop.
  const inset = direction * textSize * (arrow.from === arrow.to ? -1.2 : isWrong ? 1.8 : 0.5);
  const start = { x: stacks[arrow.from].x + inset, y: pegTop - textSize * 0.4 };
  const end = { x: stacks[arrow.to].x - inset, y: start.y };
  const rise = air * (Math.abs(arrow.to - arrow.from) === 2 ? 0.95 : 0.7) * (isWrong ? 0.55 : 1);
  const pull = { x: direction * Math.min(rise, Math.abs(end.x - start.x) / 3), y: rise };
  const heading = Math.atan2(pull.y, pull.x * 1.25);
  pen.strokeStyle = surface.colours[arrow.tone];
  pen.lineWidth = textSize / 6;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.bezierCurveTo(start.x + pull.x, start.y - pull.y, end.x - pull.x, end.y - pull.y, end.x, end.y);
  for (const barb of [heading - 0.5, heading + 0.5]) {
    pen.moveTo(end.x - Math.cos(barb) * textSize * 0.75, end.y - Math.sin(barb) * textSize * 0.75);
    pen.lineTo(end.x, end.y);
  }
  pen.stroke();
  if (arrow.tone === "accent") return;
  const look = { plate: surface.colours[arrow.tone], ink: surface.colours.surface };
  writeOnPlate(
    surface,
    isWrong ? "✕" : "✓",
    { x: (start.x + end.x) / 2, y: start.y - 0.75 * rise },
    textSize * 0.8,
    look,
  );
}

function drawSlab(surface: Surface, picture: Picture, slab: Slab, top: Point): void {
  const [disk = 1] = slab.disks;
  const outline = disk === picture.marked ? surface.colours.text : undefined;
  const look = { outline, dimmed: disk > picture.highlighted };
  if (slab.numbered) drawDisk(surface, picture.layout, disk, top, look);
  else drawPile(surface, picture.layout, slab, top, picture.words, look);
}

/** The held disk, and an outline of it on each peg that it may go to. */
function drawHeld(surface: Surface, layout: Layout, { disk, from, targets, at }: Held): void {
  const { pen, colours } = surface;
  const [width, height] = [layout.widthOf(disk), layout.thickness];
  pen.setLineDash([5, 4]);
  pen.lineWidth = 2;
  pen.strokeStyle = colours.good;
  for (const { x, top } of targets.map((peg) => layout.stacks[peg])) {
    fillRounded(
      surface,
      "transparent",
      { x: x - width / 2, y: top - height, width, height: height - 2 },
      height / 3,
    );
    pen.stroke();
  }
  pen.setLineDash([]);
  const hovering = { x: layout.stacks[from].x, y: cruisingLevel(layout, height) - height };
  drawDisk(surface, layout, disk, at ? { x: at.x, y: at.y - height / 2 } : hovering, {
    outline: colours.text,
  });
}

function drawGoal(
  surface: Surface,
  { stacks, columnWidth, goalRow, textSize }: Layout,
  goal: Miniature,
  label: string,
): void {
  const box = { x: stacks[1].x - columnWidth / 2, width: 3 * columnWidth, ...goalRow };
  fillRounded(surface, surface.colours.accentSoft, { ...box, x: box.x + 4, width: box.width - 8 }, 6);
  drawMiniature(
    surface,
    goal,
    { ...box, y: box.y + 3, height: box.height - 5 },
    Math.min(columnWidth / 2, 100),
  );
  const look = { ink: surface.colours.accent };
  writeOnPlate(surface, label, { x: box.x + columnWidth, y: box.y + box.height / 2 }, textSize * 0.9, look);
}

export function paintBoard(surface: Surface, picture: Picture): void {
  const { layout, flight, held, goal } = picture;
  drawPegs(surface, picture);
  if (typeof goal === "object") drawGoal(surface, layout, goal, picture.words.goal);
  for (const arrow of picture.arrows) drawArrow(surface, layout, arrow);
  if (picture.blurred > 0) drawBlur(surface, layout, picture.blurred, picture.words);

  const flying: Slab[] = [];
  for (const { peg, x, slabs } of Object.values(layout.stacks)) {
    for (const slab of slabs) {
      const [disk = 1] = slab.disks;
      if (peg === flight?.to && disk <= flight.disk && disk >= flight.smallest) flying.push(slab);
      else if (disk !== held?.disk) drawSlab(surface, picture, slab, { x, y: slab.top });
    }
  }
  if (held) drawHeld(surface, layout, held);
  if (!flight) return;
  const offset = flightOffset(
    layout,
    flight,
    flying.reduce((sum, slab) => sum + slab.height, 0),
  );
  for (const slab of flying) {
    drawSlab(surface, picture, slab, { x: layout.stacks[flight.to].x + offset.x, y: slab.top + offset.y });
  }
}
