// The cause of a failure, which is a fix that was run and passes. It is looked for once the verdict is shown.

import { computed, effect } from "@preact/signals";
import type { Edit } from "../../runners/protocol";
import type { Deed, Hunches } from "../core";
import { owned } from "../signals";
import { changedLines, edited, lineAfter, lineChanged, overlap } from "./edited";
import { Bench, type Failure } from "./fix-bench";
import { findN } from "./fix-n";
import { FixSearch } from "./fix-search";
import { isCompiled } from "./language";
import { homework } from "./problem";
import { activity, type Runner, Unavailable } from "./runner";
import { edit, source } from "./source";

/** Everything ends then. Each edit of a compiled program costs a compile. */
const [MOST_MS, MOST_MS_COMPILED] = [4900, 20_000];
/** No more is tried after this part of the time, which leaves some to explain what was found. */
const PART_FOR_TRYING = 0.92;
/** A run that may take more steps is explained by a smaller one. */
const MOST_STEPS_EXPLAINED = 30_000;

export interface Cause {
  line: number;
  deed?: Deed;
  /** Where the fix only adds lines. */
  missing?: "above" | "below";
  before: string[];
  after: string[];
}

export interface Fix {
  /** In the order of their lines. */
  causes: Cause[];
  /** There is none where the program could not be run again. */
  fixed?: string;
  /** Where another edit would do as well. */
  otherLines: number[];
  /** The numbers of disks that it passed. */
  sizes: number[];
  /** The input of the run that the deeds are from, where that is not the one that failed. */
  explainedWith: string | null;
}

interface Search {
  /** The run or the judging that failed. */
  subject: object;
  source: string;
  state: "looking" | "stopped" | "done";
  fix?: Fix;
}

const [search, setSearch] = owned<Search | null>(null);

/** There is none once the source has been edited. */
export const currentSearch = computed(() => (search.value?.source === source.value ? search.value : null));

export const searchFor = (subject: object): Search | null =>
  currentSearch.value?.subject === subject ? currentSearch.value : null;

export function stopLooking(): void {
  const now = search.peek();
  if (now?.state === "looking") setSearch({ ...now, state: "stopped" });
}

const isStarting = computed(() => activity.value?.stage === "starting");

// An edit ends it, and so does the next run.
effect(() => {
  if ([search.peek()?.source !== source.value, isStarting.value].includes(true)) stopLooking();
});

const isAllowed = (): boolean => homework.value?.offersFixes !== false;

const inOrder = (numbers: number[]): number[] => [...new Set(numbers)].sort((one, other) => one - other);

async function explain(bench: Bench, best: Edit[]): Promise<Omit<Fix, "otherLines">> {
  const [{ source: text }, changes] = [bench.failure, best.flatMap((one) => one.changes)];
  const size =
    bench.own.question.mostSteps <= MOST_STEPS_EXPLAINED ? bench.own : (bench.sizes[0] ?? bench.own);
  const [own, fixed] = await bench.trace([[], best], size);
  // A smaller run that is right shows nothing of the bug.
  const isTelling = size === bench.own || own?.summary().answer !== "right";
  const causes = inOrder(best.map(({ line }) => line)).map((line): Cause => {
    const ofLine = best.flatMap((one) => (one.line === line ? one.changes : []));
    const [lines, side] = [
      changedLines(text, ofLine),
      ofLine[0]?.[2].startsWith("\n") ? "below" : "above",
    ] as const;
    // A program that never began has done nothing to tell of.
    const hasDeed = fixed && isTelling && own?.summary().steps !== 1;
    const deed = hasDeed ? own?.deed(line, fixed, lineAfter(text, changes, line)) : undefined;
    return { line, deed, missing: lines.before.length === 0 ? side : undefined, ...lines };
  });
  for (const run of [own, fixed]) run?.free();
  return {
    causes,
    fixed: edited(text, changes),
    sizes: inOrder(bench.sizes.map(({ disks }) => disks)),
    explainedWith:
      size === bench.own || !isTelling ? null : size.changes.length > 0 ? `N = ${size.disks}` : size.input,
  };
}

/** The edits that the recorded calls of a small run propose. */
async function proposed(bench: Bench): Promise<Edit[][]> {
  const [{ source: text }, [size]] = [bench.failure, bench.sizes];
  // The source that is run must be the user's own, so a size that is written into it will not do.
  const [run] = await bench.trace([[]], size && size.changes.length === 0 ? size : bench.own);
  const hunches = run?.hunches() ?? [];
  run?.free();
  return hunches.map((lines) =>
    lines.flatMap(({ line, rewritten }) =>
      rewritten ? { line, rank: 0, changes: [lineChanged(text, line, rewritten)] } : [],
    ),
  );
}

/** For a program that cannot be run again: the one slip, if there is just one, that reproduces all that it did. */
export function blameSlip(subject: object, text: string, hunches: Hunches): void {
  const [hunch, rival] = hunches.flat();
  if (!hunch?.isSteady || hunches.flat().some(({ line }) => line !== hunch.line) || !isAllowed()) return;
  const causes = [{ line: hunch.line, deed: rival ? undefined : hunch.deed, before: [], after: [] }];
  setSearch({
    subject,
    source: text,
    state: "done",
    fix: { causes, otherLines: [], sizes: [], explainedWith: null },
  });
}

/**
 * Gives a fix as soon as there is one, and again as other lines turn out to do as well. What is not known to be wrong
 * is given single edits alone: with two, almost any program can be made into another.
 */
async function* find(
  runner: Runner,
  failure: Failure,
  isWrong: boolean,
  isOver: () => boolean,
  signal: AbortSignal,
): AsyncIterable<Fix | undefined> {
  const bench = new Bench(runner, failure, signal);
  const all = await runner.editsOf(failure.source, failure.language, failure.errorLine);
  const outcomes = await bench.prepare(await findN(bench, all));
  // An edit might only change a layout that the reader is not sure of into one that it knows.
  const showsNoFault = isWrong ? /^not-sure$/ : /^(not-sure|right)$/;
  // One or two disks are too few to show a fault in what is not known to have one.
  const telling = outcomes.filter(({ disks }) => isWrong || disks > 2 || disks === bench.own.disks);
  const { suspicion } = failure;
  if (!suspicion && telling.every(({ mark, hasEnded }) => hasEnded && showsNoFault.test(mark.answer))) return;
  const placeOfN = bench.sizes.flatMap(({ changes }) => changes);
  const isFair = ({ changes, line }: Edit): boolean =>
    !overlap(changes, placeOfN) && !(suspicion?.of === "total" && suspicion.line === line);
  const search = new FixSearch(bench, all.filter(isFair), isOver, isCompiled(failure.language));
  const first = (await proposed(bench)).filter(
    (one) => one.length > 0 && one.every(isFair) && (isWrong || one.length < 2),
  );
  let shown: [Edit[], Omit<Fix, "otherLines">] | undefined;
  for await (const [best, ...others] of search.find(first, isWrong ? 2 : 1)) {
    if (!best) {
      // A later trial has shown that the program can say more than it did with that fix.
      if (shown) yield undefined;
      shown = undefined;
      continue;
    }
    if (shown?.[0] !== best) shown = [best, await explain(bench, best)];
    const lines = best.length > 1 ? [] : others.flat().map(({ line }) => line);
    yield { ...shown[1], otherLines: inOrder(lines.filter((line) => line !== best[0]?.line)) };
  }
}

export async function lookForFix(
  runner: Runner,
  subject: object,
  failure: Failure,
  isWrong: boolean,
): Promise<void> {
  if (!isAllowed()) return;
  let own: Search = { subject, source: failure.source, state: "looking" };
  const ended = new AbortController();
  const isLeft = (): boolean => search.peek() !== own || own.state === "done";
  const update = (change: Partial<Search>): void => {
    if (change.state === "done") ended.abort();
    if (isLeft()) return;
    own = { ...own, ...change };
    setSearch(own);
  };
  const most = isCompiled(failure.language) ? MOST_MS_COMPILED : MOST_MS;
  const [deadline, timer] = [
    performance.now() + most * PART_FOR_TRYING,
    setTimeout(update, most, { state: "done" }),
  ];
  setSearch(own);
  // Once it is left or out of time, the runner belongs to other work.
  const guarded: Runner = {
    ...runner,
    tryAll: async (trials) => (isLeft() ? [] : runner.tryAll(trials)),
    editsOf: async (...given) => (isLeft() ? [] : runner.editsOf(...given)),
  };
  try {
    for await (const fix of find(
      guarded,
      failure,
      isWrong,
      () => isLeft() || performance.now() > deadline,
      ended.signal,
    ))
      update({ fix });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
  } finally {
    update({ state: "done" });
    clearTimeout(timer);
  }
}

const [applied, setApplied] = owned<{ before: string; after: string } | null>(null);

/** For as long as the editor holds what the fix left there. */
export const canUndoFix = computed(() => applied.value?.after === source.value);

export function applyFix(fixed: string): void {
  setApplied({ before: source.value, after: fixed });
  edit(fixed);
}

export function undoFix(): void {
  if (applied.value && canUndoFix.value) edit(applied.value.before);
  setApplied(null);
}
