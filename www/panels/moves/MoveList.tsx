import type { JSX } from "preact";
import { jumpTo, readableIndex } from "../../state/player";
import { length, route } from "../../state/puzzle";
import { movesText } from "../../text/moves";
import { shorten } from "../../text/numbers";
import { playerText } from "../../text/player";
import { keepFocus, LongList } from "../../widgets/LongList";
import { Swatch } from "../../widgets/Swatch";

const ROW_HEIGHT = 32;
const MAX_ROW_DIGITS = 20;

function row(k: bigint, current: bigint): JSX.Element {
  const move = k > 0n ? route.value.moveAt(k) : null;
  return (
    <button
      type="button"
      class={`list-row move-row ${k > current ? "ahead" : ""}`}
      tabIndex={-1}
      aria-current={k === current}
      data-testid="move-row"
      onMouseDown={keepFocus}
      onClick={() => jumpTo(k)}
    >
      <span class="move-index">{shorten(k, MAX_ROW_DIGITS).text}</span>
      <span class="move-disk">
        {move && <Swatch disk={move.disk} />}
        {move ? playerText().disk(move.disk) : movesText().start}
      </span>
      <span class="move-pegs">{move && `${move.from} → ${move.to}`}</span>
    </button>
  );
}

export function MoveList(): JSX.Element {
  const current = readableIndex.value;
  const indexWidth = Math.max(3, shorten(length.value, MAX_ROW_DIGITS).text.replaceAll(",", "").length * 1.2);
  return (
    <div class="move-list" style={{ "--index-width": `${indexWidth}ch` }}>
      <LongList
        label={movesText().list}
        count={length.value + 1n}
        rowHeight={ROW_HEIGHT}
        follow={current}
        rows={(first, count) =>
          Array.from({ length: count }, (_, offset) => row(first + BigInt(offset), current))
        }
      />
    </div>
  );
}
