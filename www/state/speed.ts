// What each notch of the speed control means. Rates are in moves a minute, so that all of them are integers.

import { exp2, log2 } from "./magnitude";

const MOVES_A_SECOND = [
  1 / 4,
  1 / 3,
  1 / 2,
  1,
  1.5,
  2,
  2.5,
  3,
  4,
  5,
  6,
  8,
  10,
  12,
  15,
  20,
  25,
  30,
  40,
  50,
  60,
];
const MIDDLE_NOTCH = MOVES_A_SECOND.length - 1;
const MIDDLE_RATE = 3600n;
const WHOLE_ROUTES_A_MINUTE = 6n;
/** The eye follows a disk that moves up to this many times a second. */
const FASTEST_SHARP_DISK = 5;

export const DEFAULT_NOTCH = MOVES_A_SECOND.indexOf(2);

/** The control has a second half only where the first cannot finish in 10 seconds. */
export const lastNotch = (length: bigint): number =>
  length * WHOLE_ROUTES_A_MINUTE > MIDDLE_RATE ? 2 * MIDDLE_NOTCH : MIDDLE_NOTCH;

export function rateAt(notch: number, length: bigint): bigint {
  const reached = Math.min(notch, lastNotch(length));
  const listed = MOVES_A_SECOND[reached];
  if (listed !== undefined) return BigInt(Math.round(listed * 60));
  const [slowest, fastest] = [log2(MIDDLE_RATE), log2(length * WHOLE_ROUTES_A_MINUTE)];
  return exp2(slowest + (fastest - slowest) * (reached / MIDDLE_NOTCH - 1));
}

export interface Pace {
  /** Disks 1 to this one move too fast to follow. */
  blurred: number;
  /** The time between two moves of the other disks. */
  sharpMoveMs: number;
}

/** Each disk moves half as often as the one before, so each doubling of the rate blurs one more. */
export function paceAt(rate: bigint, disks: number): Pace {
  const log2PerSecond = log2(rate) - Math.log2(60);
  const tooFast = Math.ceil(log2PerSecond - Math.log2(FASTEST_SHARP_DISK) - 1e-9) - 1;
  const blurred = Math.max(0, Math.min(tooFast, disks));
  return { blurred, sharpMoveMs: 1000 * 2 ** (blurred - log2PerSecond) };
}
