// A disk's size and colour.

const EVEN_UP_TO = 24;
const SMALL_DISKS = 12;
const COLOUR_STEPS = 96;

/**
 * From 0, for disk 1, to 1. In a tall tower the smallest disks share half of the range, since they make
 * nearly all of the moves and must be told apart.
 */
export function diskSize(disk: number, disks: number): number {
  if (disks <= EVEN_UP_TO) return disks === 1 ? 0.5 : (disk - 1) / (disks - 1);
  if (disk <= SMALL_DISKS) return (disk - 1) / (2 * SMALL_DISKS);
  return 0.5 + (disk - SMALL_DISKS - 1) / (2 * (disks - SMALL_DISKS - 1));
}

const lightness = (size: number): number => 0.87 - 0.35 * size;

/** Gold through coral to violet, falling evenly in lightness, so that the order shows without colour too. */
const COLOURS = Array.from({ length: COLOUR_STEPS + 1 }, (_, step) => {
  const size = step / COLOUR_STEPS;
  return `oklch(${lightness(size).toFixed(3)} ${(0.145 + 0.03 * size).toFixed(3)} ${(452 - 162 * size).toFixed(1)})`;
});

export const diskColour = (size: number): string => COLOURS[Math.round(size * COLOUR_STEPS)] ?? "gray";

/** For a number written on the disk. */
export const diskInk = (size: number): string => (lightness(size) > 0.62 ? "#1d1626" : "#fff");
