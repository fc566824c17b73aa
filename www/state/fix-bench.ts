// Runs edits of one program on several sizes of its question, and has the core mark each run.

import type { Change, Edit, Language, Report, Trial } from "../../runners/protocol";
import { MAX_PAGE_DISKS, type Mark, type Question, Recording, type Run, type Suspicion } from "../core";
import { edited, overlap } from "./edited";
import { inSlices } from "./jobs";
import { isCompiled } from "./language";
import { type Resizer, resizersOf } from "./resizers";
import { hasFailed, type Runner, record } from "./runner";

/** Up to so many disks, no edit makes a number that takes long to work out. */
export const MOST_SMALL = 6;
/** So many are sent at once. Stop takes effect between two batches. */
export const BATCH = 60;
/** So many edits are looked into for N. */
const MOST_PROBES = 3;
/** How far a run got, the least first. */
const [FAILED, ENDLESS, SILENT, WITH_OUTPUT] = [0, 1, 2, 3];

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

export interface Size {
  question: Question;
  disks: number;
  input: string;
  /** Where N is in the code, these put this size there. */
  changes: Change[];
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

function recordingOf(reports: Report[]): Recording {
  const recording = new Recording();
  for (const report of reports) record(recording, report);
  return recording;
}

/** A program that ended before it read its input may read it once it is fixed. */
const sizeOf = (question: Question, changes: Change[]): Size => ({
  question,
  disks: question.disks,
  input: question.input || String(question.disks),
  changes,
});

const stageOf = ({ hasEnded, isEndless, mark }: Outcome): number =>
  hasEnded ? (mark.moves > 0 || mark.lines > 3 ? WITH_OUTPUT : SILENT) : isEndless ? ENDLESS : FAILED;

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
  async prepare(edits: Edit[]): Promise<Outcome[]> {
    if (this.own.question.sizes().length < 2) return [];
    const resize = this.own.question.input === "" ? await this.#findN(edits) : undefined;
    const questions = this.own.question.sizes().slice(0, -1);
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

  /**
   * A run that ended too soon has not shown its N, or has shown that of an earlier solving. Any edit that takes the
   * program further shows the right one, whether or not it is a fix.
   */
  async #findN(edits: Edit[]): Promise<Resizer | undefined> {
    const stagesOf = async (all: Edit[][]): Promise<number[]> =>
      (await this.run(all.map((edits) => ({ edits, size: this.own })))).map(stageOf);
    const [unchanged = WITH_OUTPUT] = isCompiled(this.failure.language) ? [] : await stagesOf([[]]);
    const likely = edits.flatMap((edit) => (edit.rank < 2 && unchanged < WITH_OUTPUT ? [[edit]] : []));
    const [ending, endless]: [Edit[][], Edit[][]] = [[], []];
    for (const batch of batches(likely)) {
      const stages = await stagesOf(batch);
      ending.push(...batch.filter((_, nth) => stages[nth] === WITH_OUTPUT));
      endless.push(...batch.filter((_, nth) => stages[nth] === ENDLESS && unchanged < ENDLESS));
      if (ending.length >= MOST_PROBES) break;
    }
    // A tower may be too tall to end in the steps that a guess at N allows.
    for (const probe of [...ending.slice(0, MOST_PROBES), [], ...endless.slice(0, MOST_PROBES)]) {
      const [question] =
        probe.length > 0 ? await this.#shown([this.#trial(probe, this.own, true)]) : [this.own.question];
      const resize = question && (await this.#resizer(probe, sizeOf(question, [])));
      if (!resize) continue;
      this.own = sizeOf(question, []);
      return resize;
    }
    return undefined;
  }

  /** N is the number in the source that, when it is changed, changes the N of the run. */
  async #resizer(edits: Edit[], size: Size): Promise<Resizer | undefined> {
    const [other, made] = [size.disks === 4 ? 3 : 4, edits.flatMap((edit) => edit.changes)];
    const resizers = resizersOf(this.failure.source, size.disks).filter((one) => !overlap(one(other), made));
    const shown = await this.#shown(
      resizers.map((one) => this.#trial(edits, { ...size, changes: one(other) }, true)),
    );
    return resizers[shown.findIndex((question) => question?.disks === other)];
  }

  /** The question that each run shows itself to be for. */
  async #shown(trials: Trial[]): Promise<(Question | undefined)[]> {
    return (await this.runner.tryAll(trials)).map((reports, nth) => {
      const [recording, { question }] = [recordingOf(reports), this.failure];
      recording.end(question.puzzle(), MAX_PAGE_DISKS, trials[nth]?.source ?? "", "", question.problem);
      while (recording.examine() !== undefined);
      const run = recording.takeRun();
      const shown = run?.question();
      for (const held of [run, recording]) held?.free();
      return shown;
    });
  }

  #trial(edits: Edit[], { question, input, changes }: Size, traces: boolean): Trial {
    const source = edited(this.failure.source, [...edits.flatMap((edit) => edit.changes), ...changes]);
    return {
      source,
      language: this.failure.language,
      input: `${input}\n`,
      traces,
      prefersSolution: question.prefersSolution,
      mostSteps: question.mostSteps,
    };
  }

  /** There may be fewer outcomes than attempts, where one of those ends the runner. */
  async run(attempts: { edits: Edit[]; size: Size }[], traces = false): Promise<Outcome[]> {
    const trials = attempts.map(({ edits, size }) => this.#trial(edits, size, traces));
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
    const isOpen = (one?: Outcome): boolean => Boolean(one?.hasEnded && mayNeedSteps(one.mark));
    const open = attempts.filter((_, nth) => isOpen(outcomes[nth]));
    if (traces || !this.failure.mayUseLists || open.length === 0) return outcomes;
    const traced = await this.run(open, true);
    return outcomes.map((one) => (isOpen(one) && traced.shift()) || one);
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
      // After its moves it only waits for a key.
      const [waits, isSilent] = [ending?.cause === "input", mark.moves === 0];
      const hasEnded = waits ? !isSilent : Boolean(ending && !hasFailed(ending));
      const isEndless = ending?.message === "TooLong";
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
    const trials = versions.map((edits) => this.#trial(edits, size, true));
    const tried = await this.runner.tryAll(trials);
    return tried.map((reports, nth) =>
      size.question.examine(recordingOf(reports), trials[nth]?.source ?? ""),
    );
  }
}
