// What the page and a frame that runs programs say to each other. The frame runs other people's code, so the page
// trusts none of what it says.

/** It goes up with any change to these messages or to the events, as a host may pair files of different builds. */
export const VERSION = 6;

export const LANGUAGES = ["python", "c", "cpp", "java"] as const;

export type Language = (typeof LANGUAGES)[number];

export interface Job {
  source: string;
  language: Language;
  input: string;
  /** Whether its steps are recorded. */
  traces: boolean;
  /** Whether the result of `solution(n)`, where there is one, is the output whatever else is printed. */
  prefersSolution: boolean;
  /** A judge that does not prefer `solution(n)` never calls it, even where nothing else is printed. */
  isForAJudge?: boolean;
}

/** A short run. Where its steps are not recorded, the line that printed each part of the output still is. */
export interface Trial extends Job {
  /** It is ended after so many calls and turns of a loop. */
  mostSteps: number;
  /** The source that all the trials of the task are edits of. With it, a runner may compile them as one program. */
  unedited?: string;
}

/** What to put in the place of a source's characters from a start to an end, as JavaScript counts them. */
export type Change = [start: number, end: number, text: string];

/** A small edit of a source, which might be a fix. */
export interface Edit {
  /** The one to mark. */
  line: number;
  /** From 0. A fix of an earlier rank is the likelier. */
  rank: number;
  changes: Change[];
}

/** Trials are answered by one `tried`. Edits are the output of their task, as JSON, the likeliest first. */
export type Task = Job | { trials: Trial[] } | { editsOf: string; errorLine?: number | null };

/** A new task ends the one before. Null only ends it. */
export interface Request {
  id: number;
  task: Task | null;
}

/** The build gzips each of a runner's files, and cuts it into pieces of base64, so that their arrival can be counted. */
export type Pieces = [file: string, base64: string][];

/** The first message to a runner, once it has loaded. One that is too large for one page has more pieces in others. */
export interface Start {
  more: Pieces;
}

export const MOST_SECONDS = 20;
export const MOST_OUTPUT_MB = 64;
export const MOST_MEMORY_MB = 768;

/** `input` is an input that ran out, and `unsupported` something that the page lacks, which the message names. */
export const CAUSES = [
  "finished",
  "exit",
  "error",
  "compile",
  "input",
  "unsupported",
  "memory",
  "output",
  "crash",
  "time",
  "stopped",
] as const;

/** What a compiled program did with a number or an index, and then what may go otherwise on a judge. */
export const CAUTIONS = [
  "shift",
  "overflow",
  "pow",
  "cast",
  "bounds",
  "format",
  "long-double",
  "mixed-output",
  "no-return",
  "unset",
  "void-main",
] as const;

export interface Caution {
  code: (typeof CAUTIONS)[number];
  line: number;
}

/** How a run ended. */
export interface Ending {
  /** A trial may say how many lines of code it never ran. */
  linesNotRun?: number;
  cause: (typeof CAUSES)[number];
  /** Of the source, from 1. */
  line?: number;
  /** The language's own. */
  message?: string;
  stderr?: string;
  /** A call to add, where the program only defines a function. */
  offer?: string;
  cautions?: Caution[];
}

/** What a job reports as it goes. `texts` and `events` are described in src/run/events.rs. */
export type Report =
  | { kind: "compiling" | "started" | "read" | "cut" }
  | { kind: "texts" | "events" | "output"; bytes: Uint8Array }
  | { kind: "ended"; ending: Ending };

export type Reply = Report | { kind: "tried"; runs: Report[][] };

export type Message =
  /** `done` is the fraction of the file that has arrived. */
  | { kind: "loading"; done: number; version: number }
  | { kind: "loaded"; more: Pieces }
  | { kind: "failed"; message: string }
  | (Reply & { id: number });
