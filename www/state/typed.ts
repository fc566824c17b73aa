// What the two boxes in the header do with their text.

import { MAX_PAGE_DISKS, parseDisks, parseIndex, splitJudgeInput } from "../core";
import { faultText } from "../text/faults";
import { submit } from "./messages";
import { jumpTo, setPuzzle } from "./player";
import { DEFAULT_PUZZLE, isBetweenPegs, puzzle, route, solve } from "./puzzle";
import { judgeProblem } from "./settings";

/** Takes N, or a judge's input of N and K. A judge's tower always goes from peg 1 to peg 3. */
export function submitDisks(text: string): boolean {
  const judgeInput = splitJudgeInput(text);
  if (!judgeInput) {
    return submit("disks", () => {
      const disks = parseDisks(text, MAX_PAGE_DISKS);
      // A position belongs to its number of disks, and a peg to any.
      const ends = isBetweenPegs(puzzle.value) ? puzzle.value : DEFAULT_PUZZLE;
      if (disks !== puzzle.value.disks) setPuzzle({ ...ends, disks });
    });
  }
  const open = (): void => {
    const next = { ...DEFAULT_PUZZLE, disks: parseDisks(judgeInput[0], MAX_PAGE_DISKS) };
    setPuzzle(next, parseIndex(judgeInput[1], solve(next), MAX_PAGE_DISKS));
    judgeProblem.value = "23250";
  };
  return submit("disks", open, (cause) => faultText().inJudgeInput(cause));
}

export const submitJump = (text: string): boolean =>
  submit("jump", () => jumpTo(parseIndex(text, route.value, MAX_PAGE_DISKS)));
