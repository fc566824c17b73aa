// The search for a fix: small edits of a program are run, one and then two at a time, and those that pass are kept.

import type { Edit } from "../../runners/protocol";
import type { Mark } from "../core";
import { overlap } from "./edited";
import { BATCH, type Bench, batches, MOST_SMALL, type Outcome, type Size } from "./fix-bench";

/** An edit goes down so far in the order for each earlier one that has the same effect. */
const FOR_A_REPEAT = 0.02;
const MOST_OTHER_GOALS = 2;
/** So many pairs come before the least likely single edits. */
const EARLY_PAIRS = 360;

interface Candidate {
  edits: Edit[];
  /** One for each size, up to the first that it failed. */
  outcomes: Outcome[];
  /** On the tiny sizes. These are tried only to choose pairs. */
  hints: Outcome[];
}

/** With one or two disks the reader has little to go by, so its doubt there refutes nothing. */
const holds = ({ mark: { answer }, hasEnded, disks }: Outcome): boolean =>
  hasEnded && (answer === "right" || answer === "right-count" || (answer === "not-sure" && disks < 3));

const worthOf = (outcomes: Outcome[]): number =>
  outcomes.reduce(
    (sum, { mark, hasEnded }) => sum + (mark.answer === "right" ? 1.1 : mark.progress) + (hasEnded ? 0.1 : 0),
    0,
  );

const PARTS = ["moves", "printsMoves", "hasCount", "hasDisks"] as const;

const shows = ({ outcomes }: Candidate, part: keyof Mark): boolean =>
  outcomes.every(({ mark, disks }) => mark[part] || disks < 3 || disks > MOST_SMALL);

const linesNotRun = (candidate?: Candidate): number => candidate?.outcomes[0]?.linesNotRun ?? 0;

/** The one that leaves fewer lines unused, then that silences no print, then that prints fewer kinds of line. */
function likelierFirst(one: Candidate, other: Candidate): number {
  const more = (part: "printers" | "layouts"): number =>
    (one.outcomes[0]?.mark[part] ?? 0) - (other.outcomes[0]?.mark[part] ?? 0);
  return linesNotRun(one) - linesNotRun(other) || -more("printers") || more("layouts");
}

/** The pairs of a ranked list, in the order of the product of their ranks. */
function* pairsOf(ranked: Edit[]): Iterable<Edit[]> {
  for (let product = 2; product < ranked.length ** 2; product++)
    for (let rank = 1; rank * rank < product; rank++) {
      const [one, other] = [ranked[rank - 1], product % rank === 0 && ranked[product / rank - 1]];
      if (one && other && !overlap(one.changes, other.changes)) yield [one, other];
    }
}

export class FixSearch {
  #tried: Candidate[] = [];
  #pairs = new Set<string>();
  /** A program that says less than it did, or than it can, has not been fixed. */
  #needed = new Set<keyof Mark>();
  /** Of the unchanged program. An edit that prints one more kind of line may only keep a wrong one from being read. */
  #layout?: Mark;

  constructor(
    readonly bench: Bench,
    readonly edits: Edit[],
    readonly isOver: () => boolean,
    /** Where a compile takes long, the edits of rank 0 share one. The others go singly, and the first fix ends the search. */
    readonly isSlow: boolean,
  ) {}

  /** The fixes, the likeliest first. They are given again as more are tried. */
  async *find(proposed: Edit[][], mostEdits: 1 | 2): AsyncIterable<Edit[][]> {
    const [unchanged] = await this.#try([[]]);
    // What passes here as it is has failed for a reason that these short runs do not show.
    if (!unchanged || (this.#passes(unchanged) && shows(unchanged, "moves"))) return;
    if (this.#passes(unchanged)) this.#needed.add("moves");
    if (this.bench.failure.suspicion?.of === "total") this.#needed.add("hasCount");
    const [first] = unchanged.outcomes;
    if (first?.hasEnded && !this.bench.own.question.isExact) this.#layout = first.mark;
    // In a move or two, any number may pass for the disk, and a garbled line for a move.
    const isTelling = !this.bench.own.question.isExact && this.bench.failure.suspicion?.of !== "extra-moves";
    for (const part of isTelling ? PARTS : [])
      if (first?.mark[part] && (part === "moves" || part === "hasCount" || first.mark.moves > 2))
        this.#needed.add(part);

    for (const edits of proposed) if (!this.#isDone()) await this.#try([edits]);
    const [lead, hasPairs] = [
      proposed.find(({ length }) => length === 1)?.[0],
      mostEdits === 2 && !this.isSlow,
    ];
    for (const rank of new Set(this.edits.map((edit) => edit.rank))) {
      if (rank > 1 && hasPairs && !this.#isDone())
        await this.#tryPairs(this.#ranked(unchanged, lead), EARLY_PAIRS);
      const found = this.#found();
      yield found;
      // The least likely edits are not tried for other lines that would do, but only to do better than two, or a cut.
      const [[best, second] = []] = found;
      if (rank > 1 && !second && best?.changes.some(([, , text]) => text !== "")) return;
      const singles = this.edits.flatMap((edit) => (edit.rank === rank ? [[edit]] : []));
      for (const batch of batches(singles, this.isSlow && rank > 0 ? 1 : this.#batch)) {
        if (this.isSlow && this.#isDone()) return;
        await this.#try(batch);
        yield this.#found();
      }
    }
    if (hasPairs && !this.#isDone()) {
      await this.#addHints(unchanged);
      await this.#tryPairs(this.#ranked(unchanged, lead), Infinity);
    }
    yield this.#found();
  }

  get #batch(): number {
    return this.isSlow ? Infinity : BATCH;
  }

  #skips = (one: Candidate): boolean => linesNotRun(one) > linesNotRun(this.#tried[0]);

  #isDone = (): boolean =>
    this.isOver() || this.#fixes().some((one) => one.edits.length < 2 || !this.#skips(one));

  async #tryPairs(ranked: Edit[], most: number): Promise<void> {
    const [likeliest, last] = [this.edits.filter(({ rank }) => rank === 0), this.#tried.length + most];
    const isNew = (pair: Edit[]): boolean =>
      this.#pairs.size < this.#pairs.add(String(pair.map((edit) => this.edits.indexOf(edit)).sort())).size;
    let otherGoals = 0;
    for (const batch of batches(pairsOf(ranked))) {
      if (this.#isDone() || this.#tried.length >= last) return;
      const tried = await this.#try(batch.filter(isNew));
      // A program that was written for another goal needs one edit more than it has bugs.
      const near = tried.find(({ outcomes }) => outcomes[0]?.mark.answer === "other-goal")?.edits;
      if (near && !this.#isDone() && otherGoals++ < MOST_OTHER_GOALS) {
        const changes = near.flatMap((edit) => edit.changes);
        await this.#try(
          likeliest.flatMap((edit) => (overlap(changes, edit.changes) ? [] : [[...near, edit]])),
        );
      }
    }
  }

  #singles = (): Candidate[] => this.#tried.filter(({ edits }) => edits.length < 2);

  async #addHints(unchanged: Candidate): Promise<void> {
    const isPromising = ({ outcomes, edits: [edit] }: Candidate): boolean =>
      !edit?.rank && worthOf(outcomes) >= worthOf(unchanged.outcomes) / 2;
    for (const batch of batches(this.#singles().filter(isPromising)))
      for (const size of this.bench.tiny)
        for (const [nth, outcome] of (await this.#run(batch, size)).entries())
          batch[nth]?.hints.push(outcome);
  }

  /**
   * The single edits, by how far each got. One bug may hide another, so those that change nothing keep their place.
   * `lead` is what the recorded calls propose, which may be right though the output shows no gain.
   */
  #ranked(unchanged: Candidate, lead?: Edit): Edit[] {
    const repeats = new Map<number, number>();
    const total = ({ outcomes, hints, edits: [edit] }: Candidate): number =>
      worthOf([...outcomes, ...(edit?.rank ? unchanged.hints : hints)]);
    const worth = (candidate: Candidate): number => {
      const [own, usual] = [total(candidate), total(unchanged)];
      const earlier = repeats.get(own) ?? 0;
      repeats.set(own, earlier + 1);
      return own > usual ? Math.max(usual, own - FOR_A_REPEAT * earlier) : own;
    };
    const ranked = this.#singles()
      .map((candidate) => ({ edits: candidate.edits, worth: worth(candidate) }))
      .sort((one, other) => other.worth - one.worth)
      .flatMap(({ edits }) => edits);
    if (lead && ranked.indexOf(lead) > 1) ranked.splice(1, 0, ...ranked.splice(ranked.indexOf(lead), 1));
    return ranked;
  }

  #run = async (candidates: Candidate[], size: Size): Promise<Outcome[]> =>
    candidates.length === 0 || this.isOver()
      ? []
      : this.bench.run(candidates.map(({ edits }) => ({ edits, size })));

  /** Each is run on one size after another, until it fails. */
  async #try(all: Edit[][]): Promise<Candidate[]> {
    const candidates = all.map((edits): Candidate => ({ edits, outcomes: [], hints: [] }));
    this.#tried.push(...candidates);
    for (let alive of batches(candidates, this.#batch))
      for (const size of this.bench.sizes) {
        const outcomes = await this.#run(alive, size);
        if (outcomes.some(({ mark }) => mark.moves > 2)) this.#needed.add("moves");
        alive = alive.filter(
          (one, nth) => outcomes[nth] && one.outcomes.push(outcomes[nth]) && holds(outcomes[nth]),
        );
      }
    return candidates;
  }

  #passes = ({ outcomes }: Candidate): boolean =>
    outcomes.length === this.bench.sizes.length && outcomes.every(holds);

  /** Of those that say most, the shortest. */
  #fixes(): Candidate[] {
    const { layouts = Infinity, moves = 0, lines = 0, printers } = this.#layout ?? {};
    const { suspicion } = this.bench.failure;
    // What may be right as it is must not be fixed by printing other lines.
    const hides = ({ mark }: Outcome): boolean =>
      suspicion
        ? mark.printers !== printers ||
          (suspicion.of === "extra-moves" ? mark.lines >= lines : mark.lines !== lines)
        : mark.layouts > layouts && (moves > 2 || mark.moves === 0);
    const isWhole = (one: Candidate): boolean =>
      [...this.#needed].every((part) => shows(one, part)) &&
      !one.outcomes.slice(0, 1).some(hides) &&
      // Any program can be made to print the count alone, by two edits or by one that keeps the rest from running.
      (one.outcomes[0]?.mark.answer !== "right-count" || (one.edits.length < 2 && !this.#skips(one)));
    const fixes = this.#tried.filter((one) => one.edits.length > 0 && this.#passes(one) && isWhole(one));
    const said = (one: Candidate): number => PARTS.filter((part) => shows(one, part)).length;
    const most = Math.max(...fixes.map(said));
    const best = fixes.filter((one) => said(one) === most);
    const shortest = best.filter((one) => best.every((other) => one.edits.length <= other.edits.length));
    return shortest.sort(likelierFirst);
  }

  #found = (): Edit[][] => this.#fixes().map(({ edits }) => edits);
}
