// Draws the board from a picture that has already been decided.

import type { Peg } from "../core";
import type { Flight } from "../state/flight";
import { clamp } from "../state/magnitude";
import { fillRounded, type Point, type Surface, writeOnPlate } from "../widgets/canvas";
import { type BoardWords, drawBlur, drawDisk, drawPile } from "./disks";
import type { Layout, Slab } from "./layout";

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
  goal: Peg;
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
  const direction = Math.sign(arrow.to - arrow.from);
  const start = { x: stacks[arrow.from].x + direction * textSize * 0.5, y: pegTop - textSize * 0.4 };
  const end = { x: stacks[arrow.to].x - direction * textSize * 0.5, y: start.y };
  const rise = air * (Math.abs(arrow.to - arrow.from) === 2 ? 0.95 : 0.7);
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
}

/** Rises from 0 to 1, gently at both ends, as `progress` goes from `start` to `end`. */
function ease(progress: number, start: number, end: number): number {
  const part = clamp((progress - start) / (end - start), 0, 1);
  return part * part * (3 - 2 * part);
}

/** How far flying slabs are from where they will land: they lift, cross and drop. */
function flightOffset({ stacks, pegTop }: Layout, { from, to, progress }: Flight, flying: Slab[]): Point {
  const height = flying.reduce((sum, slab) => sum + slab.height, 0);
  const landing = stacks[to].top + height;
  const cruise = Math.min(Math.max(pegTop - 3, height), landing, stacks[from].top);
  const rise = (cruise - stacks[from].top) * ease(progress, 0, 0.34);
  const drop = (landing - cruise) * ease(progress, 0.66, 1);
  return {
    x: (stacks[from].x - stacks[to].x) * (1 - ease(progress, 0.26, 0.74)),
    y: stacks[from].top + rise + drop - landing,
  };
}

function drawSlab(surface: Surface, picture: Picture, slab: Slab, top: Point): void {
  const [disk = 1] = slab.disks;
  const outline = disk === picture.marked ? surface.colours.text : undefined;
  const look = { outline, dimmed: disk > picture.highlighted };
  if (slab.numbered) drawDisk(surface, picture.layout, disk, top, look);
  else drawPile(surface, picture.layout, slab, top, picture.words, look);
}

export function paintBoard(surface: Surface, picture: Picture): void {
  const { layout, flight } = picture;
  drawPegs(surface, picture);
  for (const arrow of picture.arrows) drawArrow(surface, layout, arrow);
  if (picture.blurred > 0) drawBlur(surface, layout, picture.blurred, picture.words);

  const flying: Slab[] = [];
  for (const { peg, x, slabs } of Object.values(layout.stacks)) {
    for (const slab of slabs) {
      const [disk = 1] = slab.disks;
      if (peg === flight?.to && disk <= flight.disk && disk >= flight.smallest) flying.push(slab);
      else drawSlab(surface, picture, slab, { x, y: slab.top });
    }
  }
  if (!flight) return;
  const offset = flightOffset(layout, flight, flying);
  for (const slab of flying) {
    drawSlab(surface, picture, slab, { x: layout.stacks[flight.to].x + offset.x, y: slab.top + offset.y });
  }
}
