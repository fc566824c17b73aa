export type Peg = 1 | 2 | 3;

/** A peg as an argument. */
export type PegName = Peg | "1" | "2" | "3" | "A" | "B" | "C" | "a" | "b" | "c";

/** K, the number of moves made. A `number` is taken only while it is exact, up to 2^53 − 1. */
export type Index = bigint | number;

/** One disk going from one peg to another. Disk 1 is the smallest. */
export interface Move {
  disk: number;
  from: Peg;
  to: Peg;
}

/** Why a number was refused, with the range that would have been accepted. */
export type NumberFault = { least: number; most: bigint } & (
  | { code: "empty" | "incomplete" | "not-whole" | "negative" | "zero" | "too-large" }
  | { code: "division-by-zero" | "no-total" }
  | { code: "unexpected" | "ambiguous"; found: string }
  | { code: "too-long" | "too-deep" | "too-many-operators" | "overflow"; limit: number }
);

/** Why a position was refused. */
export type PositionFault =
  | { code: "no-position" }
  | { code: "disk-off-pegs"; disk: number; found: string }
  | { code: "not-a-disk"; found: string; disks: number }
  | { code: "stack-count"; stacks: number }
  | { code: "missing-disk" | "repeated-disk"; disk: number }
  | { code: "on-smaller"; disk: number; below: number }
  | { code: "too-few-disks" | "too-many-disks"; disk: number; disks: number };

/** The rule that a move would break. */
export type IllegalMove =
  { code: "same-peg" | "empty-peg"; peg: Peg } | { code: "onto-smaller"; disk: number; top: number };

export type Fault =
  | NumberFault
  | PositionFault
  | IllegalMove
  | { code: "not-a-peg" | "not-moves"; found: string }
  | { code: "too-many-segments"; limit: number }
  | { code: "wrong-type" };

/** What every function throws on bad input. */
export type HanoiError = Error & { name: "HanoiError" } & Fault;

export type Format = "pairs" | "triples" | "json" | "csv" | "sentences";

export type Problem = "11729" | "1914" | "23250";

export interface JudgeCase {
  input: string;
  /** The most disks that the judge asks about. */
  diskLimit: number;
  /** Null where the answer is too long to list. */
  output: Listing | null;
}

export interface Landmark {
  k: bigint;
  disk: number;
}

/** What a call has just done, or is about to do. */
export type Line = "before" | "enter" | "clear" | "cleared" | "move" | "restack" | "restacked" | "return";

export type Stride = "line" | "over" | "out";

/** An open call. */
export interface Frame {
  disks: number;
  from: Peg;
  spare: Peg;
  to: Peg;
  line: Line;
}

/** One row of the descent. Both numbers count from the start of its call. */
export interface Turn {
  k: bigint;
  middle: bigint;
  side: "below" | "equal" | "above";
}

export interface Doubling {
  before: number[];
  carries: number[];
  after: number[];
}

export interface Standing {
  needed: bigint;
  best: Move | null;
  detour: boolean;
  wrongPeg: Peg | null;
}

/** The transfer of a tower within a route, and the K at which it starts. */
export interface Transfer {
  disks: number;
  from: Peg;
  to: Peg;
  start: bigint;
}
