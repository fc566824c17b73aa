// Numbers and durations, for people to read.

import { language } from "../state/settings";
import { bilingual } from "./language";

const words = bilingual(
  {
    digits: (count: string) => `${count} digits`,
    units: ["s", "min", "h", "days", "years"],
    measure: (amount: string, unit: string) => `${amount} ${unit}`,
  },
  {
    digits: (count) => `${count}자리`,
    units: ["초", "분", "시간", "일", "년"],
    measure: (amount, unit) => (/\d$/.test(amount) ? `${amount}${unit}` : `${amount} ${unit}`),
  },
);

function group(digits: string): string {
  const head = digits.length % 3 || 3;
  return digits.slice(0, head) + digits.slice(head).replace(/\d{3}/g, ",$&");
}

export const grouped = (value: bigint | number): string => group(value.toString());

/** `1 move`, `2 moves`. */
export const counted = (value: bigint | number, noun: string): string =>
  `${brief(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;

export interface Shortened {
  text: string;
  /** The digit count in words, where digits were left out. */
  size: string | null;
}

/** The whole number up to `maxDigits`; beyond, its two ends. */
export function shorten(value: bigint | number, maxDigits: number): Shortened {
  const digits = value.toString();
  if (digits.length <= maxDigits) return { text: group(digits), size: null };
  const head = group(digits.slice(0, 3 + (digits.length % 3 || 3)));
  return { text: `${head}…${group(digits.slice(-6))}`, size: words().digits(grouped(digits.length)) };
}

/** A number within a sentence. */
export function brief(value: bigint | number): string {
  const { text, size } = shorten(value, 31);
  return size ? `${text} (${size})` : text;
}

export const superscript = (exponent: number): string =>
  [...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");

const compact = (locale: string): Intl.NumberFormat =>
  new Intl.NumberFormat(locale, { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 3 });
const COMPACT = { en: compact("en"), ko: compact("ko") };

/** `1,200`, `585 billion`, `4.0 × 10²²`. */
export function roughly(value: bigint): string {
  if (value < 100_000n) return grouped(value);
  if (value < 10n ** 15n) return COMPACT[language.value].format(value);
  const digits = value.toString();
  return `${digits[0]}.${digits[1]} × 10${superscript(digits.length - 1)}`;
}

const UNIT_SECONDS = [1n, 60n, 3600n, 86_400n, 31_557_600n];

/** In the largest unit of which there are at least two. */
export function duration(seconds: bigint): string {
  const unit = Math.max(
    0,
    UNIT_SECONDS.findLastIndex((size) => seconds >= 2n * size),
  );
  const size = UNIT_SECONDS[unit] ?? 1n;
  return words().measure(roughly((seconds + size / 2n) / size), words().units[unit] ?? "");
}
