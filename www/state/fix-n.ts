// Where a program has its N in its code, so that a fix can be tried on other towers.

import type { Change, Edit, Trial } from "../../runners/protocol";
import { MAX_PAGE_DISKS, type Question } from "../core";
import { overlap } from "./edited";
import { type Bench, batches, type Outcome, type Resizer, recordingOf, sizeOf } from "./fix-bench";
import { isCompiled } from "./language";

const MOST_PLACES = 12;
const MOST_PROBES = 5;
/** How far a run got, the least first. */
const [FAILED, ENDLESS, SILENT, WITH_OUTPUT] = [0, 1, 2, 3];
/** A heading or a prompt is no sign of work. */
const MOST_IDLE_LINES = 3;

/** An edit, and the question that the program then shows itself to be for. */
interface Probe {
  edits: Edit[];
  question: Question;
}

const towerOf = (disks: number, comma: string, isRising: boolean): string =>
  Array.from({ length: disks }, (_, nth) => (isRising ? nth + 1 : disks - nth)).join(comma);

/** The likeliest first. A tower that is spelt out follows N. */
function resizersOf(source: string, disks: number): Resizer[] {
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

async function questionsShown(
  { runner, failure: { question } }: Bench,
  trials: Trial[],
): Promise<(Question | undefined)[]> {
  return (await runner.tryAll(trials)).map((reports, nth) => {
    const recording = recordingOf(reports);
    recording.end(question.puzzle(), MAX_PAGE_DISKS, trials[nth]?.source ?? "", "", question.problem);
    while (recording.examine() !== undefined);
    const run = recording.takeRun();
    const shown = run?.question();
    for (const held of [run, recording]) held?.free();
    return shown;
  });
}

const stageOf = ({ hasEnded, isEndless, mark: { moves, lines } }: Outcome): number =>
  hasEnded ? (moves > 0 || lines > MOST_IDLE_LINES ? WITH_OUTPUT : SILENT) : isEndless ? ENDLESS : FAILED;

/**
 * A run that ended too soon has not shown its N, or has shown that of an earlier solving. Any edit that takes the
 * program further shows the right one, whether or not it is a fix. The likeliest come first.
 */
async function probesOf(bench: Bench, edits: Edit[]): Promise<Probe[]> {
  // A short tower allows few steps, and so is quick.
  const small = sizeOf(bench.own.question.sizes()[0] ?? bench.own.question, []);
  const stagesOf = async (all: Edit[][]): Promise<number[]> => {
    const attempts = all.map((edits) => ({ edits, size: small }));
    return (await bench.runOnce(attempts, false)).map(stageOf);
  };
  const tallestFirst = async (all: Edit[][]): Promise<Probe[]> => {
    const trials = all.slice(0, MOST_PROBES).map((edits) => bench.trial(edits, small, true));
    return (await questionsShown(bench, trials))
      .flatMap((question, nth) => (question ? [{ edits: all[nth] ?? [], question }] : []))
      .sort((one, other) => other.question.disks - one.question.disks);
  };
  const [unchanged = WITH_OUTPUT] = isCompiled(bench.failure.language) ? [] : await stagesOf([[]]);
  const likely = edits.flatMap((edit) => (edit.rank < 2 && unchanged < WITH_OUTPUT ? [[edit]] : []));
  const [ending, endless]: [Edit[][], Edit[][]] = [[], []];
  for (const batch of batches(likely)) {
    const stages = await stagesOf(batch);
    ending.push(...batch.filter((_, nth) => stages[nth] === WITH_OUTPUT));
    // A tower may be too tall to end in so few steps.
    endless.push(...batch.filter((_, nth) => stages[nth] === ENDLESS && unchanged !== ENDLESS));
    if (ending.length > 0) break;
  }
  const own = { edits: [], question: bench.own.question };
  return [...(await tallestFirst(ending)), own, ...(await tallestFirst(endless))];
}

/** N is the number in the source that, when it is changed, changes the N of the run. */
export async function findN(bench: Bench, all: Edit[]): Promise<{ question: Question; resize?: Resizer }> {
  for (const { edits, question } of bench.own.question.input === "" ? await probesOf(bench, all) : []) {
    const [other, made] = [question.disks === 4 ? 3 : 4, edits.flatMap((edit) => edit.changes)];
    const resizers = resizersOf(bench.failure.source, question.disks).filter(
      (one) => !overlap(one(other), made),
    );
    const trials = resizers.map((one) => bench.trial(edits, sizeOf(question, one(other)), true));
    const resize =
      resizers[(await questionsShown(bench, trials)).findIndex((shown) => shown?.disks === other)];
    if (resize) return { question, resize };
  }
  return { question: bench.own.question };
}
