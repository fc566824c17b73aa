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
  | { code: "not-a-peg" | "not-moves" | "not-columns"; found: string }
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

export type Verdict = "optimal" | "solved" | "unfinished" | "illegal" | "unreadable";

/** What is not given here is inferred from the list. */
export interface CheckOptions {
  /** The order of a move's fields, such as `"from,to,disk"`. A field called `step` is passed over. */
  columns?: string;
  firstPeg?: 0 | 1;
}

export interface CheckReport {
  /** It speaks of the moves alone. */
  verdict: Verdict;
  legalMoves: number;
  /** The line of the illegal or unreadable move. */
  line: number | null;
  /** The number of the first move that does not lower the distance to the goal. */
  firstDetour: number | null;
  /** Null where no count is stated. */
  countOk: boolean | null;
  /** Whether Baekjoon would take this layout. */
  judgeFormat: boolean;
  reading: string;
  message: string;
}

export interface Reading {
  columns: ("from" | "to" | "disk" | "step")[];
  /** What the list calls the three pegs. */
  pegs: string[];
  disksFromZero: boolean;
}

export type Breach =
  { rule: "empty-peg" | "same-peg" } | { rule: "onto-smaller" | "not-on-top"; disk: number; top: number };

export type Suspect =
  | { bug: "overflow" | "other-disks"; size: number }
  | { bug: "power-of-two" | "float" | "rounded" | "rounded-power-of-two" | "echo" }
  | { bug: "goal-and-spare" | "exchanged" | "never-rotated" | "cut-off" | "run-together" | "one-line" };

export type Need = "count-first" | "pegs-from-one" | "bare-pairs" | "no-moves";

/** One sentence of a report. Pegs are named as the list names them. */
export type Finding = { english: string } & (
  | { code: "count-alone" | "not-listed" | "no-moves" | "transcript" }
  | { code: "wrong-count"; line: number; stated: string; least: bigint }
  | { code: "optimal"; moves: number }
  | { code: "solved"; moves: number; least: bigint; extra: bigint }
  | { code: "unfinished"; moves: number; least: bigint; needed: bigint }
  | { code: "astray"; moves: number; needed: bigint }
  | { code: "wrong-peg"; peg: string; goal: string }
  | { code: "detour"; moves: number; line: number }
  | ({ code: "illegal"; line: number; moves: number; from: string; to: string } & Breach)
  | { code: "unreadable"; line: number; found: string }
  | ({ code: "suspect" } & Suspect)
  | { code: "rival"; reading: Reading; verdict: Verdict; moves: number }
  | { code: "layout"; needs: Need[] }
  | { code: "later-list" | "skipped"; line: number }
);

export interface Diagnosis extends CheckReport {
  passes: boolean;
  readAs: Reading | null;
  /** The N that the list seems to be for, where that is another. */
  suggestedDisks: number | null;
  /** The illegal move. */
  attempted: { from: Peg; to: Peg } | null;
  /** The legal moves. */
  moves: SideLine | null;
  findings: Finding[];
}
