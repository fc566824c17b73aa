// What a run showed, in two or three lines: the verdict, and the line to edit or else the first fact. The rest unfolds.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { chooseProblem } from "../../browser/preferences";
import { runner } from "../../browser/runner";
import type { Cursor, Finding } from "../../core";
import { searchFor } from "../../state/fix";
import { isAt } from "../../state/moment";
import { homework, problems } from "../../state/problem";
import {
  hasFailed,
  isOutOfDate,
  isSourceCurrent,
  isWrong,
  placeOfInterest,
  type Result,
  runProgram,
  shownRun,
  showRun,
  sourceLineOf,
} from "../../state/run";
import { compact } from "../../state/settings";
import { edit, source } from "../../state/source";
import { checkText } from "../../text/check";
import { fixText } from "../../text/fix";
import { describeCaseFinding } from "../../text/judges";
import { problemText, titleOfProblem } from "../../text/problem";
import { describeFailedCall, describeRunFinding, runText } from "../../text/run";
import { Button } from "../../widgets/Button";
import { Fold } from "../../widgets/Fold";
import { Differs } from "../check/Differs";
import { headline, MistakeLegend, Offer } from "../check/Verdict";
import { Cause, Cautions, causeAttributes, FixOffer, SourceLine, UndoFix } from "./Cause";

const again = (): void => void runProgram(runner);

function CheckAs({ name }: { name: string }): JSX.Element {
  const check = (): void => {
    chooseProblem(name);
    again();
  };
  return (
    <Button label={runText().checkAs(problemText().general[name] ?? "")} class="small" onClick={check} />
  );
}

const isWrongMove = ({ answer, diagnosis: found, oneMove }: Result): boolean =>
  answer === "wrong" &&
  (oneMove ? !oneMove.isRight : !found.solves && (found.attempted ?? found.firstDetour) !== null);

/** Where the judge's answer is all that tells it from a right one. */
const isOnlyUnlikeTheJudges = (of: Result): boolean =>
  of.difference !== null && !isWrongMove(of) && of.diagnosis.countOk !== false;

function titleOf(run: Result): string {
  const [words, { ending, answer, problem }] = [runText(), run];
  if (hasFailed(ending)) return words.endings[ending.cause];
  if (isWrongMove(run)) return words.wrongMove;
  if (problem?.task === "count" && answer === "wrong") return checkText().wrongCount;
  if (problem && isOnlyUnlikeTheJudges(run)) return words.unlikeTheJudges(titleOfProblem(problem));
  if (answer === "right") return checkText().verdicts.optimal;
  if (answer === "not-sure") return checkText().notSure;
  if (answer === "right-count" || answer === "none" || answer === "unrelated") return words.answers[answer];
  return headline(run.diagnosis);
}

function toneOf(run: Result): string {
  if (isWrong(run) || run.ending.cause === "time") return "bad";
  if (hasFailed(run.ending)) return "doubtful";
  return run.answer === "unrelated" ? "plain" : run.answer === "right" ? "good" : "doubtful";
}

/** After a failure only a wrong move is worth a word: that the list is unfinished follows. */
function findingsOf({ diagnosis, ending, oneMove, answer, problem }: Result): Finding[] {
  if (oneMove || problem?.task === "count" || ending.offer || /^(right-count|unrelated)$/.test(answer))
    return [];
  return diagnosis.findings.filter(({ found: { code } }) =>
    hasFailed(ending) ? /^(detour|illegal)$/.test(code) : !/^(note|explained|used)$/.test(code),
  );
}

const mayLackMoves = ({ answer, diagnosis: { verdict, countOk }, ending }: Result): boolean =>
  answer === "not-sure" && verdict === "optimal" && countOk !== false && !hasFailed(ending);

/** The one that says most is first. */
function factsOf(of: Result): JSX.Element[] {
  const [words, { ending, oneMove, failedCall, difference }] = [runText(), of];
  const sentences = [
    words.causes(ending.message ?? "")[ending.cause],
    oneMove && !hasFailed(ending) && words.oneMove(oneMove.k, oneMove.isRight),
    of.disksFrom === "out-of-range" && words.outOfRange(of.input?.trim().split(/\s/)[0]?.slice(0, 20) ?? ""),
    ...(mayLackMoves(of) ? [words.mayLackMoves] : findingsOf(of).map(describeRunFinding)),
  ];
  const facts = sentences.flatMap((sentence) => (sentence ? [<p key={sentence}>{sentence}</p>] : []));
  if (difference && !hasFailed(ending)) {
    const differs = <Differs key="differs" difference={difference} style={of.problem?.style} />;
    facts.splice(isOnlyUnlikeTheJudges(of) ? 0 : facts.length, 0, differs);
  }
  if (failedCall) facts.push(<p data-testid="promise">{describeFailedCall(failedCall)}</p>);
  return facts;
}

function notesOn(of: Result): string[] {
  const [words, search] = [runText(), searchFor(of)];
  return [
    isWrong(of) && of.answer !== "unrelated" && search?.state === "done" && !search.fix && fixText().none,
    of.isCut && !hasFailed(of.ending) && words.cut(of.steps),
    !of.knowsMoveSteps && !of.isCut && words.untied,
    of.isReadOffLists && words.readOffLists,
  ].filter((note) => note !== false);
}

function CallOffer({ call }: { call: string }): JSX.Element {
  const add = (): void => edit(`${source.value.trimEnd()}\n\n${call}\n`);
  return (
    <>
      <p>
        {runText().neverCalled} <code>{call}</code>
      </p>
      {isSourceCurrent.value && <Button label={runText().addCall} class="small primary" onClick={add} />}
    </>
  );
}

function Places({ of }: { of: Result }): JSX.Element {
  const words = runText();
  const go = (label: string, cursor: Cursor | null) =>
    cursor && !isAt(cursor) && <Button label={label} class="small" onClick={() => showRun(of, cursor)} />;
  if (!shownRun.value) return <>{go(words.showRun, placeOfInterest(of))}</>;
  return (
    <>
      {go(isWrongMove(of) ? words.toFault : checkText().showFault, of.fault)}
      {hasFailed(of.ending) && of.steps > 1 && go(of.ending.line ? words.toError : words.toEnd, of.end)}
    </>
  );
}

function verdictOf({ answer, oneMove, diagnosis, difference }: Result): string | undefined {
  if (answer === "unrelated") return undefined;
  if (answer === "right") return "optimal";
  if (answer === "not-sure") return "unreadable";
  if (oneMove) return oneMove.printed ? "illegal" : "unreadable";
  return difference && diagnosis.verdict === "optimal" ? "rejected" : diagnosis.verdict;
}

export function RunVerdict({ of }: { of: Result }): JSX.Element {
  const [words, { diagnosis, ending, answer }, line] = [runText(), of, sourceLineOf(of)];
  const [hasFix, facts, notes] = [Boolean(searchFor(of)?.fix), factsOf(of), notesOn(of)];
  const place = line && (
    <p>
      <SourceLine source={of.source} line={line} />
    </p>
  );
  const message = /^(error|compile|crash)$/.test(ending.cause) && ending.message;
  // A cause needs the doubt beside it only where it depends on what a value was meant for.
  const isCauseEnough = hasFix && (answer !== "not-sure" || mayLackMoves(of));
  const lead = isCauseEnough || (message && ending.cause !== "crash") ? [] : facts.splice(0, 1);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (compact.peek()) card.current?.scrollIntoView({ block: "start" });
    else card.current?.closest(".findings")?.scrollTo(0, 0);
  }, [of]);
  return (
    <div
      ref={card}
      class={`verdict of-run ${isOutOfDate.value ? "stale" : toneOf(of)}`}
      data-testid="verdict"
      data-verdict={verdictOf(of)}
      data-answer={answer}
      data-count-ok={String(diagnosis.countOk ?? "")}
      data-source-line={line ?? ""}
      data-ending={ending.cause}
      {...causeAttributes(of)}
    >
      <div class="row">
        {isOutOfDate.value && <p class="badge">{words.outOfDate}</p>}
        <h2>{titleOf(of)}</h2>
        {message && <pre translate={false}>{message}</pre>}
        {isWrongMove(of) && !hasFailed(ending) && <MistakeLegend pegs={diagnosis.readAs?.pegs} />}
        {answer !== "unrelated" && <p class="note">{titleOfProblem(of.problem ?? problems.value[0])}</p>}
        {of.disksFrom === "code" && !/^(none|unrelated)$/.test(answer) && (
          <p class="note">{words.disksFromCode(of.puzzle.setup().disks)}</p>
        )}
      </div>
      {!hasFix && place}
      {lead}
      {of.problem && of.problem.style !== "json" && of.disksFrom === "code" && (
        <p>{problemText().mustRead}</p>
      )}
      {of.warning && <p>{describeCaseFinding(of.warning)}</p>}
      <Cautions ending={ending} hasFailed={isWrong(of)} />
      <Cause subject={of} />
      {answer === "not-sure" && diagnosis.countOk === false && <p class="note">{words.mayEcho}</p>}
      {of.isLastOfSeveral && answer === "right" && <p class="note">{words.lastOfSeveral}</p>}
      {of.leftOut.length > 0 && <p class="note">{words.leftOut(of.leftOut)}</p>}
      {ending.offer && !hasFix && <CallOffer call={ending.offer} />}
      <div class="row unfolding" aria-live="off">
        {/^other-/.test(answer) && !hasFailed(ending) && !homework.value && !isOutOfDate.value && (
          <Offer found={diagnosis} andThen={again} />
        )}
        {isOnlyUnlikeTheJudges(of) && !hasFailed(ending) && !homework.value && !isOutOfDate.value && (
          <CheckAs name="moves" />
        )}
        {answer === "right-count" && !hasFailed(ending) && !isOutOfDate.value && <CheckAs name="count" />}
        <FixOffer subject={of} again={again} />
        {facts.length + notes.length > 0 && (
          <Fold name="run-facts" title={words.more}>
            {hasFix && place}
            {facts}
            {notes.map((note) => (
              <p key={note} class="note">
                {note}
              </p>
            ))}
          </Fold>
        )}
        <Places of={of} />
        <UndoFix again={again} />
      </div>
    </div>
  );
}
