// Runs edits of one program on several sizes of its question, and has the core mark each run.

import type { Change, Edit, Language, Report, Trial } from "../../runners/protocol";
import { type Mark, type Question, Recording, type Run, type Suspicion } from "../core";
import { edited } from "./edited";
import { inSlices } from "./jobs";
import { isCompiled } from "./language";
import { hasFailed, type Runner, record } from "./runner";

/** Up to so many disks, no edit makes a number that takes long to work out. */
export const MOST_SMALL = 6;
/** So many are sent at once. Stop takes effect between two batches. */
export const BATCH = 60;

/** A program, and what it failed on. */
export interface Failure {
  source: string;
  language: Language;
  question: Question;
  /** Whether its moves may show only in a record of its steps, which is slow to make. */
  mayUseLists: boolean;
  errorLine?: number | null;
  suspicion?: Suspicion | null;
}

/** The changes that give a program another N. */
export type Resizer = (disks: number) => Change[];

export interface Size {
  question: Question;
  disks: number;
  input: string;
  /** Where N is in the code, these put this size there. */
  changes: Change[];
}

interface Attempt {
  edits: Edit[];
  size: Size;
}

export interface Outcome {
  /** Runs that look the same share one. */
  mark: Mark;
  /** Without an error, and in time. */
  hasEnded: boolean;
  isEndless: boolean;
  /** It stated no move, and asked for more input, as a program does that refuses this N. */
  asksAgain: boolean;
  linesNotRun?: number;
  disks: number;
}

const bytesAsText = new TextDecoder("latin1");

export function recordingOf(reports: Report[]): Recording {
  const recording = new Recording();
  for (const report of reports) record(recording, report);
  return recording;
}

/** A program that ended before it read its input may read it once it is fixed. */
export const sizeOf = (question: Question, changes: Change[]): Size => ({
  question,
  disks: question.disks,
  input: question.input || String(question.disks),
  changes,
});

/** Its steps cannot clear a run whose moves were printed, and are wrong. */
export const mayNeedSteps = ({ answer, printsMoves, moves }: Mark): boolean =>
  answer !== "right" && (answer === "not-sure" || !printsMoves || moves < 3);

export function* batches<T>(items: Iterable<T>, size = BATCH): Iterable<T[]> {
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

export class Bench {
  /** The small ones that the program fails come first, as they refute the most edits. */
  sizes: Size[] = [];
  /** One and two disks, where one bug shows apart from another. */
  tiny: Size[] = [];
  own: Size;
  #outcomes = new Map<string, Outcome>();

  constructor(
    readonly runner: Runner,
    readonly failure: Failure,
    readonly signal: AbortSignal,
  ) {
    const { question } = failure;
    this.own = sizeOf(question, []);
  }

  /** Gives what the unchanged program does on the small sizes, or nothing where it cannot be run on any but its own. */
  async prepare({ question, resize }: { question: Question; resize?: Resizer }): Promise<Outcome[]> {
    this.own = sizeOf(question, []);
    const questions = question.sizes().slice(0, -1);
    if (questions.length === 0) return [];
    const all = questions.map((question) => sizeOf(question, resize?.(question.disks) ?? []));
    this.tiny = all.filter(({ disks }) => disks < 3);
    // What has its N in the code was not written for every N.
    const sizes = all.filter((size) => !resize || !this.tiny.includes(size));
    sizes.splice(this.own.disks === 3 ? 0 : sizes.length, 0, this.own);
    const known = sizes.filter(
      (size) => size.disks <= MOST_SMALL || (size !== this.own && this.own.disks <= MOST_SMALL),
    );
    const outcomes = await this.run(known.map((size) => ({ edits: [], size })));
    const passes = (size: Size): boolean => {
      const outcome = outcomes[known.indexOf(size)];
      return Boolean(outcome?.hasEnded && outcome.mark.answer.startsWith("right"));
    };
    const place = (size: Size): number => (size.disks > MOST_SMALL ? 2 : Number(passes(size)));
    // A tall tower that never ends, as it is, has a fault of its own, which no fix of a short one need put right.
    const isFair = (size: Size): boolean => {
      const outcome = outcomes[known.indexOf(size)];
      if (size !== this.own && outcome?.asksAgain && !outcomes.every((one) => one.asksAgain)) return false;
      return size.disks <= MOST_SMALL || outcome?.hasEnded !== false;
    };
    this.sizes = sizes.filter(isFair).sort((one, other) => place(one) - place(other));
    return outcomes;
  }

  trial(edits: Edit[], { question, input, changes }: Size, traces: boolean): Trial {
    const source = edited(this.failure.source, [...edits.flatMap((edit) => edit.changes), ...changes]);
    return {
      source,
      language: this.failure.language,
      input: `${input}\n`,
      traces,
      prefersSolution: question.prefersSolution,
      isForAJudge: question.isExact,
      mostSteps: question.mostSteps,
    };
  }

  /** There may be fewer outcomes than attempts, where one of those ends the runner. */
  async run(attempts: Attempt[]): Promise<Outcome[]> {
    const outcomes = await this.runOnce(attempts, false);
    // The unchanged program shows whether there is a fault at all, so it is given every chance.
    const areOpen = outcomes.map(
      ({ hasEnded, mark }, nth) =>
        hasEnded && (attempts[nth]?.edits.length ? mayNeedSteps(mark) : mark.answer !== "right"),
    );
    const open = attempts.filter((_, nth) => areOpen[nth]);
    if (!this.failure.mayUseLists || open.length === 0) return outcomes;
    const traced = await this.runOnce(open, true);
    return outcomes.map((one, nth) => (areOpen[nth] && traced.shift()) || one);
  }

  async runOnce(attempts: Attempt[], traces: boolean): Promise<Outcome[]> {
    const trials = attempts.map(({ edits, size }) => this.trial(edits, size, traces));
    const [{ size } = {}] = attempts;
    if (size && isCompiled(this.failure.language)) {
      const unedited = edited(this.failure.source, size.changes);
      for (const trial of trials) trial.unedited = unedited;
    }
    const tried = await this.runner.tryAll(trials);
    const outcomes: Outcome[] = [];
    // Each may have printed megabytes, which take a while to read.
    const reading = function* (bench: Bench): Iterable<number> {
      for (const [nth, { size }] of attempts.slice(0, tried.length).entries())
        yield outcomes.push(bench.#outcome(tried[nth] ?? [], size)) / tried.length;
    };
    await inSlices(reading(this), { signal: this.signal, onProgress: () => {} });
    return outcomes;
  }

  #outcome(reports: Report[], { question, disks, input }: Size): Outcome {
    const parts = reports.map((report) =>
      "bytes" in report ? bytesAsText.decode(report.bytes) : JSON.stringify(report),
    );
    const key = [disks, input, ...parts].join();
    let outcome = this.#outcomes.get(key);
    if (!outcome) {
      const run = question.examine(recordingOf(reports), "");
      const [mark, ending] = [run.mark(), reports.find((report) => report.kind === "ended")?.ending];
      // After its moves it only waits for a key, which a judge does not allow.
      const [waits, isSilent] = [ending?.cause === "input", mark.moves === 0];
      const hasEnded = waits ? !isSilent && !question.isExact : Boolean(ending && !hasFailed(ending));
      const isEndless = ending?.cause === "time";
      outcome = {
        mark,
        hasEnded,
        isEndless,
        asksAgain: waits && isSilent,
        linesNotRun: ending?.linesNotRun,
        disks,
      };
      run.free();
      this.#outcomes.set(key, outcome);
    }
    return outcome;
  }

  /** The runs of the program with each set of edits, with their steps. They are the caller's to free. */
  async trace(versions: Edit[][], size: Size): Promise<Run[]> {
    const trials = versions.map((edits) => this.trial(edits, size, true));
    const tried = await this.runner.tryAll(trials);
    return tried.map((reports, nth) =>
      size.question.examine(recordingOf(reports), trials[nth]?.source ?? ""),
    );
  }
}
