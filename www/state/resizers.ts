// The ways in which N might be written in a program. Only a run can tell which of them is right.

import type { Change } from "../../runners/protocol";

const MOST_PLACES = 12;

/** The changes that give a program another N. */
export type Resizer = (disks: number) => Change[];

const towerOf = (disks: number, comma: string, isRising: boolean): string =>
  Array.from({ length: disks }, (_, nth) => (isRising ? nth + 1 : disks - nth)).join(comma);

/** The likeliest first. A tower that is spelt out follows N. */
export function resizersOf(source: string, disks: number): Resizer[] {
  const matching = (pattern: string, next: string): Change[] =>
    Array.from(source.matchAll(new RegExp(pattern, "g")), ({ index, 0: text }) => [
      index,
      index + text.length,
      next,
    ]);
  // A list of 1, 2 and 3 may be the pegs.
  const towers = (size: number): Change[] =>
    [...(disks > 1 ? [false] : []), ...(disks > 3 ? [true] : [])].flatMap((isRising) =>
      matching(
        `(?<=[[{]\\s*)${towerOf(Math.min(disks, 64), "\\s*,\\s*", isRising)}(?=\\s*[\\]}])`,
        towerOf(size, ", ", isRising),
      ),
    );
  const resizersAt = (offset: number) =>
    matching(`(?<![\\w.[])${disks + offset}(?![\\w.])`, "")
      .slice(0, MOST_PLACES)
      .map(([start, end]) => (size: number): Change[] => [
        [start, end, String(size + offset)],
        ...towers(size),
      ]);
  const everywhere = (size: number): Change[] => [
    ...matching(`(?<![\\w.[]|[=!]=\\s*)${disks}(?![\\w.])`, String(size)),
    ...towers(size),
  ];
  // A number above 3 is no peg's, so each use of it but in a test is N. A range ends one past its last number.
  const isOnlyN = disks > 3 && towers(disks).length === 0;
  return [...(isOnlyN ? [everywhere] : []), ...resizersAt(0), towers, ...resizersAt(1)];
}
