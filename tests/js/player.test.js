import { beforeEach, expect, test } from "vitest";
import "../../js/index.js";
import { flight } from "../../www/state/flight";
import * as player from "../../www/state/player";
import { length } from "../../www/state/puzzle";
import { notch, reducedMotion } from "../../www/state/settings";
import { DEFAULT_NOTCH, lastNotch, rateAt } from "../../www/state/speed";
import { duration, shorten } from "../../www/text/numbers";

const tower = (disks, k) => player.setPuzzle({ disks, from: "1", to: "3" }, k);

function playFor(ms) {
  player.play();
  for (let passed = 0; passed < ms; passed += 20) player.advance(20);
}

beforeEach(() => {
  notch.value = DEFAULT_NOTCH;
  reducedMotion.value = false;
});

test("play makes its first move at once, then keeps the chosen rate", () => {
  tower(10);
  playFor(5000);
  expect(player.index.value).toBe(11n);
});

test("the speed runs from one move in 4 s, through 60 a second, to the whole tower in 10 s", () => {
  expect([rateAt(0, 7n), rateAt(40, 7n), rateAt(20, 2n ** 64n)]).toEqual([15n, 3600n, 3600n]);
  for (const disks of [10, 64, 10_000]) {
    tower(disks);
    notch.value = lastNotch(length.value);
    playFor(9800);
    expect(player.playing.value).toBe(true);
    playFor(300);
    expect([player.playing.value, player.index.value]).toEqual([false, length.value]);
  }
});

test("at any speed, no disk that is drawn sharp moves more than 5 times a second", () => {
  for (let speed = 0; speed <= 40; speed++) {
    tower(30);
    notch.value = speed;
    player.play();
    const fastestSharp = Number(player.rate.value) / 60 / 2 ** (player.blurred.value + 1);
    expect(fastestSharp).toBeLessThanOrEqual(5.001);
    expect(player.blurred.value === 0 || fastestSharp > 2.5).toBe(true);
  }
});

test("a step back flies the undone move in reverse, unless motion is reduced", () => {
  tower(3, 4n);
  player.stepBack();
  expect(flight.value).toMatchObject({ disk: 3, from: 3, to: 1 });
  reducedMotion.value = true;
  player.stepForward();
  expect([player.index.value, flight.value]).toEqual([4n, null]);
});

test("a shortened number has the ends and the length of its decimal text", () => {
  for (let digits = 32; digits < 3100; digits += digits < 220 ? 1 : 97) {
    for (const value of [10n ** BigInt(digits - 1), 10n ** BigInt(digits) - 1n, 10n ** BigInt(digits) / 7n]) {
      const [{ text, size }, whole] = [shorten(value, 31), String(value).replace(/\B(?=(\d{3})+$)/g, ",")];
      const [head, tail] = text.split("…");
      expect([whole.slice(0, head.length), whole.slice(-7)]).toEqual([head, tail]);
      expect(size).toBe(`${digits.toLocaleString("en")} digits`);
    }
  }
});

test("time is told in human units", () => {
  expect([59n, 600n, 2n ** 64n].map(duration)).toEqual(["59 s", "10 min", "585 billion years"]);
});
