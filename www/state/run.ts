// The last run of the user's program, and where on the board it is shown.

import { batch, computed } from "@preact/signals";
import type { Ending, Language } from "../../runners/protocol";
import type { RunSummary } from "../core";
import {
  type Cursor,
  type Diagnosis,
  MAX_PAGE_DISKS,
  type Problem,
  type Puzzle,
  Recording,
  type Run,
  type SideLine,
} from "../core";
import { owned } from "../signals";
import { blameSlip, lookForFix } from "./fix";
import { mayNeedSteps } from "./fix-bench";
import { held } from "./held";
import { inSlices, yieldToBrowser } from "./jobs";
import { language } from "./language";
import { open, puzzle, runOf, setup, solutionOf } from "./open";
import { index, openAt, seek } from "./player";
import { meantFor } from "./problem";
import { isSameSetup } from "./puzzle";
import { begin, hasFailed, opened, type Runner, record } from "./runner";
import { shownView } from "./screen";
import { input, setInput, source } from "./source";

/** A program that reads only after so many lines, and prints no more, is waiting for a key and not for N. */
const LINES_OF_AN_ANSWER = 3;

export interface Result extends RunSummary {
  run: Run;
  puzzle: Puzzle;
  /** Its moves, for the board. */
  line: SideLine | null;
  diagnosis: Diagnosis;
  ending: Ending;
  source: string;
  language: Language;
  /** The judge's problem that it was held to. */
  problem?: Problem;
  /** Null where the program read none. */
  input: string | null;
}

const [result, setResult] = owned<Result | null>(null);

export { result };

/** The result, while the board shows its moves and the panel its code. */
export const shownRun = computed(() => {
  const [now, last] = [open.value, result.value];
  return now.kind === "run" && now.run === last?.run && shownView.value === "code" ? last : null;
});

/** Whether the editor still holds the lines that were run. */
export const isSourceCurrent = computed(() => result.value?.source === source.value);

export const isOutOfDate = computed(() => {
  const last = result.value;
  if (!last) return false;
  const isSameInput = last.input === null || last.input === input.value;
  const isSameProblem = last.problem?.name === meantFor.value?.name;
  return (
    !isSourceCurrent.value ||
    last.language !== language.value ||
    !isSameInput ||
    !isSameProblem ||
    !isSameSetup(last.puzzle.setup(), setup.value)
  );
});

export { hasFailed };

/** Whether the run is known to be wrong. What the page or the Input box lacks is no fault of the program's. */
export const isWrong = ({ ending, answer }: Result): boolean =>
  hasFailed(ending) ? /^(error|compile|memory|output|crash)$/.test(ending.cause) : answer === "wrong";

/** Where the exception was raised, or the first wrong move made. */
export const sourceLineOf = ({ ending, faultLine, answer }: Result): number | null =>
  hasFailed(ending) ? (ending.line ?? faultLine) : answer === "wrong" ? faultLine : null;

/** Where there is most to see: at the exception, at the first wrong move, or else at the end. */
export const placeOfInterest = (of: Result): Cursor =>
  of.ending.cause === "error" || of.ending.cause === "memory" ? of.end : (of.fault ?? of.end);

export function showRun(shown: Result, { k, step }: Cursor): void {
  const isOpen = open.value.kind === "run" && open.value.run === shown.run;
  batch(() => {
    if (shown.line && !isOpen) openAt(runOf(shown.puzzle, shown.line, shown.run), k);
    seek(k, step);
  });
}

function* examine(recording: Recording): Iterable<number> {
  for (let done = recording.examine(); done !== undefined; done = recording.examine()) yield done;
}

/** Gives a test of whether the board has been put to another use since now: a game, a list, or a disk in the hand. */
function watchBoard(): () => boolean {
  const [before, k] = [open.value, index.value];
  return () => {
    const now = open.value;
    if (now.kind === "run") return false;
    return held.value !== null || (now.kind !== "solution" && (now !== before || index.value !== k));
  };
}

/** The board is left alone where it is in use, or its puzzle was changed during the run. */
function replaceResult(next: Result, given: string, against: Puzzle, isBoardInUse: boolean): void {
  const [last, before] = [result.value, open.value];
  batch(() => {
    if (before.kind === "run") openAt(solutionOf(puzzle.value), 0n);
    setResult(next);
    if (!isSameSetup(against.setup(), setup.value)) return;
    if (!isBoardInUse) showRun(next, placeOfInterest(next));
    if (next.input !== null) setInput(given);
  });
  // A record may take 100 MB, of which the garbage collector knows nothing.
  last?.run.free();
}

/** A program that shows no fault may still have one that keeps it from printing its moves. */
function lookForFixOf(runner: Runner, of: Result): void {
  const { cause, line: errorLine } = of.ending;
  // Only a problem says what the whole input is.
  const isSettled = hasFailed(of.ending)
    ? /^(compile|unsupported|stopped)$/.test(cause) || (cause === "input" && !of.problem?.judge)
    : /^(right|other-puzzle|unrelated)$/.test(of.answer);
  if (isSettled) return;
  const mayUseLists = !of.problem?.judge && mayNeedSteps(of.run.mark());
  const [{ source, language }, suspicion] = [of, hasFailed(of.ending) ? null : of.suspicion];
  const failure = { source, language, question: of.run.question(), mayUseLists, errorLine, suspicion };
  if (!opened.value) void lookForFix(runner, of, failure, isWrong(of) || cause === "time");
  else if (isWrong(of) || of.answer === "other-goal") blameSlip(of, of.source, of.run.hunches());
}

export function runProgram(runner: Runner): Promise<void> {
  const isBoardInUse = watchBoard();
  return begin(runner, "run", async (text, { language, signal, isReplaced, show }) => {
    const [given, against, problem] = [opened.value?.input ?? input.value, puzzle.value, meantFor.value];
    const recording = new Recording();
    let [hasStarted, hasRead, isPause, lines] = [false, false, false, 0];
    try {
      const job = {
        source: text,
        language,
        input: `${given}\n`,
        traces: true,
        prefersSolution: problem?.style === "json",
        isForAJudge: Boolean(problem?.judge),
      };
      const ending = await runner.run(job, {
        signal,
        onReport(report): void {
          record(recording, report);
          if (report.kind === "compiling") show("compiling");
          if (report.kind === "started") show("running");
          hasStarted = true;
          if (report.kind === "read") [hasRead, isPause] = [true, lines >= LINES_OF_AN_ANSWER];
          if (report.kind === "output" && hasRead) isPause = false;
          else if (report.kind === "output" && lines < LINES_OF_AN_ANSWER)
            lines += report.bytes.filter((byte) => byte === 10).length;
        },
      });
      hasRead &&= !isPause || ending.cause !== "finished";
      await yieldToBrowser();
      if (!hasStarted || isReplaced()) return;
      if (/time|stopped|output/.test(ending.cause)) recording.halt();
      recording.end(against, MAX_PAGE_DISKS, text, hasRead ? given : "", problem?.name);
      await yieldToBrowser();
      // What a stopped program printed is still read, so Stop cannot be what ends the reading.
      const reading = ending.cause === "stopped" ? new AbortController().signal : signal;
      const isWhole = await inSlices(examine(recording), {
        signal: reading,
        onProgress: (done) => show("examining", done),
      });
      const run = isWhole && !isReplaced() && recording.takeRun();
      if (!run) return;
      await yieldToBrowser();
      const [meant, line] = [run.puzzle(), run.line() ?? null];
      const solved = isSameSetup(meant.setup(), setup.value) ? puzzle.value : meant;
      await yieldToBrowser();
      if (isReplaced()) return run.free();
      const found = {
        run,
        line,
        puzzle: solved,
        diagnosis: run.diagnosis(),
        ending,
        source: text,
        language,
        problem,
      };
      const next = { ...run.summary(), ...found, input: hasRead ? given : null };
      // It only waits for a key, to hold its window open. A judge gives it none.
      if (ending.cause === "input" && next.hasAnswered && !problem?.judge)
        next.ending = { cause: "finished" };
      batch(() => {
        replaceResult(next, given, against, isBoardInUse());
        lookForFixOf(runner, next);
      });
    } finally {
      recording.free();
    }
  });
}
