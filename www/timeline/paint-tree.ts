// Draws the call tree: a bar for each call, and a line from its own move down to that move's number.

import { fillRounded, type Surface, setFont, write } from "../widgets/canvas";
import { AXIS_HEIGHT, type Bar, type Row, type TreePicture } from "./tree";

const CHARACTER_WIDTH = 6.3;

/** The fullest label that fits. */
function label(surface: Surface, ink: string, row: Row, bar: Bar, left: number, right: number): void {
  const room = right - left;
  if (room < 14) return;
  const fitting = bar.labels.find((form) => (form.length + 0.5) * CHARACTER_WIDTH <= room);
  const text = fitting ?? bar.labels.at(-1) ?? "";
  if (text.length * 5 > room + 1) return;
  setFont(surface, fitting ? 11 : 9, 500);
  write(surface, ink, text, { x: (left + right) / 2, y: row.top + row.height / 2 - 2 });
}

function drawBar(surface: Surface, row: Row, bar: Bar, isFocused: boolean): void {
  const { pen, colours } = surface;
  const gap = Math.min(2, (bar.right - bar.left) / 8);
  const [left, right] = [Math.max(-4, bar.left + gap), Math.min(surface.width + 4, bar.right - gap)];
  const box = { x: left, y: row.top + 1, width: right - left, height: row.height - (row.apart ? 6 : 3) };
  const [fill, edge, ink] = {
    done: [colours.line, null, colours.text],
    open: isFocused
      ? [colours.accent, null, colours.onAccent]
      : [colours.accentSoft, colours.accent, colours.accent],
    pending: [colours.surface, colours.wood, colours.muted],
  }[bar.progress] as [string, string | null, string];
  fillRounded(surface, fill, box, box.width < 12 ? 0 : 4);
  if (edge) {
    pen.strokeStyle = edge;
    pen.stroke();
  }
  label(surface, ink, row, bar, Math.max(0, left), Math.min(surface.width, right));
  if (box.width < 12) return;
  fillRounded(surface, row.colour, { x: bar.middle - 4, y: box.y + box.height - 2, width: 8, height: 4 }, 2);
}

function drawNumbers(surface: Surface, { pitch, labels, ends }: TreePicture["numbers"], top: number): void {
  const widest = Math.max(...labels.map(({ text }) => text.length)) * CHARACTER_WIDTH;
  const staggered = widest > pitch - 2;
  setFont(surface, 10, 500);
  for (const [side, text] of ends.entries()) {
    const half = (text.length * CHARACTER_WIDTH) / 2;
    write(surface, surface.colours.muted, text, { x: side === 0 ? half : surface.width - half, y: top + 10 });
  }
  for (const [nth, { x, text, made }] of labels.entries()) {
    const y = top + 7 + (staggered ? 11 * (nth % 2) : 3);
    write(surface, made ? surface.colours.text : surface.colours.muted, text, { x, y });
  }
}

export function paintTree(surface: Surface, { rows, numbers, focused, playhead }: TreePicture): void {
  const { pen, colours } = surface;
  const bottom = surface.height - AXIS_HEIGHT;
  pen.lineWidth = 1;
  pen.fillStyle = colours.wood;
  for (const row of numbers.labels.length > 0 ? rows : []) {
    const top = row.top + row.height - 2;
    for (const bar of row.bars) pen.fillRect(bar.middle - 0.5, top, 1, bottom - top);
  }
  // Behind the bars, so that it crosses no label.
  pen.fillStyle = colours.accent;
  pen.fillRect(playhead - 1, 0, 2, bottom);
  for (const row of rows) {
    for (const bar of row.bars) drawBar(surface, row, bar, row.disks === focused);
    if (!row.apart) continue;
    pen.fillStyle = colours.muted;
    for (let x = 0; x < surface.width; x += 8) pen.fillRect(x, row.top + row.height - 2.5, 3, 1);
  }
  fillRounded(surface, colours.accent, { x: playhead - 4, y: bottom - 6, width: 8, height: 8 }, 4);
  drawNumbers(surface, numbers, bottom);
}
