import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { rate, readableIndex } from "../state/player";
import { length } from "../state/puzzle";
import { notch } from "../state/settings";
import { lastNotch } from "../state/speed";
import { duration, roughly } from "../text/numbers";
import { playerText } from "../text/player";

const rateInWords = computed(() => {
  const perMinute = rate.value;
  if (perMinute < 60n) return playerText().slowRate(60 / Number(perMinute));
  return playerText().rate(perMinute < 600n ? String(Number(perMinute) / 60) : roughly(perMinute / 60n));
});

const timeLeft = computed(() => {
  const moves = length.value - readableIndex.value;
  const seconds = (moves * 60n + rate.value / 2n) / rate.value;
  return moves === 0n ? "" : playerText().timeLeft(duration(seconds || 1n));
});

export function Speed(): JSX.Element {
  return (
    <div class="speed">
      <input
        type="range"
        min={0}
        max={lastNotch(length.value)}
        value={notch.value}
        aria-label={playerText().speed}
        aria-valuetext={rateInWords.value}
        title={playerText().speed}
        data-testid="speed"
        onInput={(event) => {
          notch.value = event.currentTarget.valueAsNumber;
        }}
      />
      <p>
        <span>{rateInWords}</span>
        <span data-testid="time-left">{timeLeft}</span>
      </p>
    </div>
  );
}
