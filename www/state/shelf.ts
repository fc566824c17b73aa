// Every side line is kept here from its first move, so that leaving one never loses it.

import { signal } from "@preact/signals";
import { load, save } from "../browser/storage";
import type { Puzzle } from "./puzzle";

export interface KeptLine extends Puzzle {
  line: string;
}

const isKeptLine = (value: Partial<KeptLine> | null): value is KeptLine =>
  typeof value?.disks === "number" &&
  [value.from, value.to, value.line].every((field) => typeof field === "string");

function stored(): KeptLine[] {
  const { lines } = load("lines");
  return Array.isArray(lines) ? lines.filter(isKeptLine) : [];
}

/** The link that opens a line, however long that is. */
export const wholeLink = ({ disks, from, to, line }: KeptLine): string =>
  `#n=${disks}&k=last&from=${from}&to=${to}&line=${line}`;

/** A short name for a line that is too long for a link: its length and its FNV-1a hash. */
function nameOfText(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length.toString(36)}.${(hash >>> 0).toString(36)}`;
}

export const nameOf = (kept: KeptLine): string => nameOfText(wholeLink(kept));

/** The line that has this name. It may have grown since, and is then cut back. */
export function lineNamed(name: string): string | undefined {
  const starts = shelf.value.map((kept) => wholeLink(kept).slice(0, Number.parseInt(name, 36)));
  return starts.find((start) => nameOfText(start) === name)?.split("&line=")[1];
}

/** Newest first. */
export const shelf = signal(stored());
/** False once the browser has refused to store the shelf. */
export const shelfPersists = signal(true);

/** `outgrown` is a line that `kept` starts with, and so need not be kept beside it. */
export function keep(kept: KeptLine, outgrown?: KeptLine): void {
  // Another tab may have stored lines since this one last looked.
  const all = new Map([kept, ...shelf.value, ...stored()].map((each) => [wholeLink(each), each]));
  if (outgrown && outgrown.line !== kept.line) all.delete(wholeLink(outgrown));
  shelf.value = [...all.values()];
  shelfPersists.value = save("lines", { lines: shelf.value });
}
