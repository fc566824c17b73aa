import type { JSX } from "preact";
import { blurred, lastMove, position, readableIndex } from "../state/player";
import { goal, length } from "../state/puzzle";
import { playerText } from "../text/player";
import { BigNumber } from "../widgets/BigNumber";
import { Swatch } from "../widgets/Swatch";

/** Past this many moves, K and the total need a line each on a narrow screen. */
const LONG_ROUTE = 10n ** 10n;

function MoveInWords(): JSX.Element {
  const words = playerText();
  if (blurred.value > 0) return <p class="caption-move">{words.blur(blurred.value)}</p>;
  const move = lastMove.value;
  if (!move) return <p class="caption-move">{length.value > 0n ? words.atStart : words.nothingToDo}</p>;
  return (
    <p class="caption-move">
      <Swatch disk={move.disk} />
      <strong>{words.move(move)}</strong>
      {position.value === goal.value && <span class="badge good">{words.solved}</span>}
    </p>
  );
}

export function Caption(): JSX.Element {
  return (
    <div class="caption" data-testid="caption">
      <p class={length.value > LONG_ROUTE ? "caption-place long" : "caption-place"}>
        <span>
          {playerText().beforeIndex} <BigNumber value={readableIndex.value} />
        </span>{" "}
        <span>
          {playerText().beforeTotal} <BigNumber value={length.value} />
        </span>
      </p>
      <MoveInWords />
    </div>
  );
}
