import type { JSX } from "preact";
import { PEGS, type Peg } from "../core";
import { setPuzzle } from "../state/player";
import { puzzle } from "../state/puzzle";
import { shellText } from "../text/shell";
import { Choice } from "../widgets/Choice";
import { Dialog } from "../widgets/Dialog";

/** Choosing the other end's peg swaps the two, so that there is always something to solve. */
function choose(end: "from" | "to", peg: Peg): void {
  const current = puzzle.value;
  const other = end === "from" ? "to" : "from";
  setPuzzle({ ...current, [end]: peg, [other]: current[other] === peg ? current[end] : current[other] });
}

export function Setup(): JSX.Element {
  const words = shellText();
  const picker = (end: "from" | "to", label: string) => (
    <div class="row spread">
      <h3>{label}</h3>
      <Choice
        label={label}
        options={PEGS}
        chosen={puzzle.value[end]}
        name={words.peg}
        onChoose={(peg) => choose(end, peg)}
      />
    </div>
  );
  return (
    <Dialog title={words.setup}>
      {picker("from", words.start)}
      {picker("to", words.goal)}
    </Dialog>
  );
}
