// Judging a program on the cases of `hanoi judge`.

import { type Ending, type Job, type Language, MOST_SECONDS } from "../../runners/protocol";
import { Flaw, type Graded, type Grading, type Problem, type SetProblem } from "../core";
import { owned } from "../signals";
import { rulesText } from "../text/rules";
import { openClassic } from "./change-puzzle";
import { draftId } from "./drafts";
import { lookForFix } from "./fix";
import { inSlices } from "./jobs";
import { openPuzzle } from "./player";
import { problemAsSet } from "./problem";
import { runProgram } from "./run";
import { begin, type Runner } from "./runner";
import { setInput } from "./source";
import { undoable } from "./trail";

interface Attempt {
  input: string;
  ending: Ending;
  seconds: number;
}

export interface Judged extends Graded {
  problem: Problem;
  set: SetProblem;
  source: string;
  /** The editor's at the time. */
  draft: string;
  /** The case that was not passed, or else the slowest. */
  shown: Attempt;
  mostSeconds: number;
}

const FLAWS: Partial<Record<Ending["cause"], Flaw>> = {
  error: Flaw.Crash,
  compile: Flaw.Crash,
  input: Flaw.OutOfInput,
  unsupported: Flaw.Crash,
  crash: Flaw.Crash,
  memory: Flaw.OutOfMemory,
  time: Flaw.TimeLimit,
  output: Flaw.OutputLimit,
};

const [judged, setJudged] = owned<Judged | null>(null);

export { judged };

interface Terms {
  set: SetProblem;
  /** Whether it goes on after a wrong answer, to count the cases that pass. */
  countsAll: boolean;
  /** For each case. */
  mostSeconds: number;
  signal: AbortSignal;
  onProgress?: (done: number) => void;
}

function* advance(grading: Grading): Iterable<number> {
  while (grading.advance()) yield 0;
}

async function attempt(runner: Runner, job: Job, grading: Grading, terms: Terms): Promise<Attempt> {
  const own = new AbortController();
  const halt = (cause: Ending["cause"]): void => own.abort(cause);
  const stop = (): void => halt("stopped");
  terms.signal.addEventListener("abort", stop);
  let startMs = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const ended = await runner.run(job, {
      signal: own.signal,
      onReport(report): void {
        if (report.kind === "output" && !grading.output(report.bytes)) halt("output");
        if (report.kind !== "started" || timer) return;
        [startMs, timer] = [performance.now(), setTimeout(halt, terms.mostSeconds * 1000, "time")];
      },
    });
    const ending: Ending = own.signal.aborted ? { cause: own.signal.reason } : ended;
    return { input: job.input.trim(), ending, seconds: (performance.now() - startMs) / 1000 };
  } finally {
    clearTimeout(timer);
    terms.signal.removeEventListener("abort", stop);
  }
}

/** Null where it is stopped. The language's runner must be loaded. */
export async function judge(
  runner: Runner,
  source: string,
  language: Language,
  terms: Terms,
): Promise<Judged | null> {
  const [{ set, mostSeconds }, draft] = [terms, draftId.value];
  const [problem, grading] = [set.row(), set.grading(terms.countsAll)];
  const job = {
    source,
    language,
    traces: false,
    prefersSolution: problem.style === "json",
    isForAJudge: Boolean(problem.judge),
  };
  let [slowest, failed]: (Attempt | undefined)[] = [];
  try {
    for (let input = grading.next(), nth = 1; input !== undefined; input = grading.next(), nth++) {
      const last = await attempt(runner, { ...job, input: `${input}\n` }, grading, terms);
      await inSlices(advance(grading));
      if (terms.signal.aborted) return null;
      if (grading.end(FLAWS[last.ending.cause], last.seconds / mostSeconds)) failed = last;
      if (last.seconds >= (slowest?.seconds ?? 0)) slowest = last;
      // No other case would fare better, and after a crash the runner takes seconds to start again.
      if (/^(compile|unsupported|crash)$/.test(last.ending.cause)) break;
      terms.onProgress?.(nth / grading.graded().cases);
    }
    const [graded, shown] = [grading.graded(), failed ?? slowest];
    // What the page lacks is no fault of the program's.
    if (shown?.ending.cause === "unsupported") graded.grade = "unclear";
    return shown ? { ...graded, problem, set, source, draft, shown, mostSeconds } : null;
  } finally {
    grading.free();
  }
}

export const judgeProgram = (runner: Runner): Promise<void> =>
  begin(runner, "judge", async (source, { language, signal, show }) => {
    setJudged(null);
    const [set, onProgress] = [problemAsSet.value, (done: number) => show("running", done)];
    const terms = { set, countsAll: false, mostSeconds: MOST_SECONDS, signal, onProgress };
    const outcome = await judge(runner, source, language, terms);
    if (!outcome) return;
    setJudged(outcome);
    const { grade, shown, failure } = outcome;
    if (
      grade !== "failed" ||
      shown.ending.cause === "compile" ||
      failure?.fact?.fact.code === "ignores-input"
    )
      return;
    const question = set.question(shown.input);
    const errorLine = shown.ending.line;
    void lookForFix(runner, outcome, { source, language, question, mayUseLists: false, errorLine }, true);
  });

/** Sets up one of a problem's inputs, and runs the program on it with its steps. */
export function openCase(runner: Runner, set: SetProblem, input: string): void {
  const disks = Number.parseInt(input, 10);
  undoable(() => {
    if (set.row().judge) openClassic(disks, 0n, () => rulesText().judgeIsClassic);
    else openPuzzle(set.puzzle(disks).setup());
    setInput(input);
  });
  void runProgram(runner);
}
