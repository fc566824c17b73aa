// The whole route as a strip to drag along, with the moves of the largest disks marked.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { diskColour, diskSize } from "../board/ramp";
import { landmarks } from "../core";
import { clamp, portion, ratio } from "../state/magnitude";
import { index, readableIndex, seek } from "../state/player";
import { disks, length, route } from "../state/puzzle";
import { grouped } from "../text/numbers";
import { playerText } from "../text/player";
import { fillRounded, pointOf, type Surface, setFont, useCanvas, write } from "../widgets/canvas";

const MARGIN = 12;
const STRIDES = 32n;
const SNAP_DISTANCE = 4;

const marks = computed(() => {
  const found = landmarks(route.value);
  const largest = Math.max(...found.map(({ disk }) => disk));
  return found.map(({ k, disk }) => ({
    k,
    along: ratio(k, length.value),
    label: disk === largest && found.length < 40 ? playerText().disk(disk) : grouped(disk),
    rank: Math.min(largest - disk, 4),
    colour: diskColour(diskSize(disk, disks.value)),
  }));
});

const describe = () => ({ marks: marks.value, along: ratio(index.value, length.value) });

function paint(surface: Surface, { marks, along }: ReturnType<typeof describe>): void {
  const { pen, colours } = surface;
  const [width, trackY] = [surface.width - 2 * MARGIN, surface.height - 12];
  const track = { x: MARGIN, y: trackY - 2, width, height: 4 };
  setFont(surface, 11);
  for (const mark of marks) {
    const [x, height] = [MARGIN + mark.along * width, 14 - 2 * mark.rank];
    fillRounded(surface, mark.colour, { x: x - 1.5, y: trackY - height, width: 3, height }, 1.5);
    const hasRoom = mark.rank < 3 && width / 2 ** (mark.rank + 1) > mark.label.length * 7 + 12;
    const half = mark.label.length * 4;
    if (hasRoom)
      write(surface, colours.muted, mark.label, {
        x: clamp(x, half, surface.width - half),
        y: trackY - height - 8,
      });
  }
  fillRounded(surface, colours.wood, track, 2);
  fillRounded(surface, colours.accent, { ...track, width: along * width }, 2);
  fillRounded(
    surface,
    colours.accent,
    { x: MARGIN + along * width - 8, y: trackY - 8, width: 16, height: 16 },
    8,
  );
  pen.strokeStyle = colours.surface;
  pen.lineWidth = 2;
  pen.stroke();
}

function scrub(event: PointerEvent): void {
  const strip = event.currentTarget as Element;
  if (event.type === "pointerdown" && event.button === 0) strip.setPointerCapture(event.pointerId);
  if (!strip.hasPointerCapture(event.pointerId)) return;
  const width = strip.clientWidth - 2 * MARGIN;
  const along = clamp((pointOf(event).x - MARGIN) / width, 0, 1);
  const near = marks.value.find(
    (mark) => Math.abs(mark.along - along) * width < SNAP_DISTANCE - mark.rank / 2,
  );
  seek(near?.k ?? portion(length.value, along));
}

/** Left and right step by one move everywhere. Here, up and down stride along the route. */
function stride(event: KeyboardEvent): void {
  const direction = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
  if (!direction) return;
  event.preventDefault();
  seek(clamp(index.value + direction * ((length.value + 1n) / STRIDES || 1n), 0n, length.value));
}

export function Timeline(): JSX.Element {
  const canvas = useCanvas(describe, paint);
  return (
    <div
      class="timeline canvas-box"
      role="slider"
      tabIndex={0}
      aria-label={playerText().timeline}
      aria-valuenow={Math.round(100 * ratio(readableIndex.value, length.value))}
      aria-valuetext={playerText().place(readableIndex.value, length.value)}
      data-testid="timeline"
      onKeyDown={stride}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      <canvas ref={canvas} />
    </div>
  );
}
