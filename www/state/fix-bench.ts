// Runs edits of one program on several sizes of its question, and has the core mark each run.

import type { Change, Edit, Language, Report, Trial } from "../../runners/protocol";
import { MAX_PAGE_DISKS, type Mark, type Question, Recording, type Run, type Suspicion } from "../core";
import { edited } from "./edited";
import { inSlices } from "./jobs";
import { isCompiled } from "./language";
import { hasFailed, type Runner, record } from "./runner";

/** Up to so many disks, no edit makes a number that takes long to work out. */
export const MOST_SMALL = 6;
const MOST_PLACES_FOR_N = 12;

/** A program, and what it failed on. */
export interface Failure {
  source: string;
  language: Language;
  question: Question;
  /** Whether its moves may show only in a record of its steps, which is slow to make. */
  mayNeedSteps: boolean;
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

const towerOf = (disks: number, comma: string, isRising: boolean): string =>
  Array.from({ length: disks }, (_, nth) => (isRising ? nth + 1 : disks - nth)).join(comma);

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
  async prepare(): Promise<Outcome[]> {
    const questions = this.own.question.sizes().slice(0, -1);
    if (questions.length === 0) return [];
    const found = this.own.question.input === "" ? await this.#findN() : undefined;
    const resize = found ?? this.#guessN();
    const all = questions.map((question) => sizeOf(question, resize?.(question.disks) ?? []));
    this.tiny = all.filter(({ disks }) => disks < 3);
    // What has its N in the code was not written for every N.
    const sizes = all.filter((size) => !resize || !this.tiny.includes(size));
    if (resize && !found) this.own.changes = resize(this.own.disks);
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

  /** N is the number in the source that, when it is changed, changes the N of the run. A tower that is spelt out follows it. */
  async #findN(): Promise<((disks: number) => Change[]) | undefined> {
    const [{ source, question }, { disks }] = [this.failure, this.own];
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
        .slice(0, MOST_PLACES_FOR_N)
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
    const resizers = [...(isOnlyN ? [everywhere] : []), ...resizersAt(0), towers, ...resizersAt(1)];
    const other = disks === 4 ? 3 : 4;
    const trials = resizers.map((resize) => this.#trial([], { ...this.own, changes: resize(other) }, true));
    const tried = await this.runner.tryAll(trials);
    return resizers.find((_, nth) => {
      const recording = recordingOf(tried[nth] ?? []);
      recording.end(question.puzzle(), MAX_PAGE_DISKS, trials[nth]?.source ?? "", "");
      while (recording.examine() !== undefined);
      const run = recording.takeRun();
      const found = run?.question().disks;
      for (const held of [run, recording]) held?.free();
      return found === other;
    });
  }

  /** For a program that reads nothing, and ended before it showed its N. After a wrong guess, no edit passes. */
  #guessN(): ((disks: number) => Change[]) | undefined {
    const { source, question } = this.failure;
    const last = [...source.matchAll(/(?<=[(=]\s*["']?|\D,\s*)([2-9]|1\d)(?=["']?\s*([,);#]|$))/gm)].at(-1);
    if (!last || question.input || /input|stdin|scanf|cin\b|open\(|solution/.test(source)) return undefined;
    return (disks) => [[last.index, last.index + last[0].length, String(disks)]];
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
    // Its steps cannot clear a run whose moves were printed, and are wrong.
    const isOpen = ({ mark, hasEnded }: Partial<Outcome> = {}): boolean =>
      Boolean(
        hasEnded &&
          mark?.answer !== "right" &&
          !(mark?.answer === "wrong" && mark.printsMoves && mark.moves > 2),
      );
    const open = attempts.filter((_, nth) => isOpen(outcomes[nth]));
    if (traces || !this.failure.mayNeedSteps || open.length === 0) return outcomes;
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
      outcome = { mark, hasEnded, asksAgain: waits && isSilent, linesNotRun: ending?.linesNotRun, disks };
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
