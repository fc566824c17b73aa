// A request to download moves, checked against the route and the page's limit.

import { type Format, Listing, MAX_PAGE_DISKS, parseIndex } from "../core";
import { DEFAULT_PUZZLE, puzzle, route } from "./puzzle";

export const MAX_DOWNLOAD_MOVES = 2n ** 24n;

export const EXTENSIONS: Record<Format, string> = {
  pairs: "txt",
  triples: "txt",
  sentences: "txt",
  csv: "csv",
  json: "json",
};

export type Export = { listing: Listing; fileName: string } | { command: string };

/** Throws the core's refusal of a bad range. A range that is too long gives the command that can write it. */
export function planExport(firstText: string, lastText: string, format: Format): Export {
  const [first = 0n, last = 0n] = [firstText, lastText].map((text) =>
    parseIndex(text, route.value, MAX_PAGE_DISKS),
  );
  const listing = new Listing(route.value, format, first, last);
  const { disks, from, to } = puzzle.value;
  const fileName = `hanoi-${disks}.${EXTENSIONS[format]}`;
  const count = last - first + 1n;
  if (count <= MAX_DOWNLOAD_MOVES) return { listing, fileName };

  listing.free();
  const options = [
    from !== DEFAULT_PUZZLE.from && `--from ${from}`,
    to !== DEFAULT_PUZZLE.to && `--to ${to}`,
    first > 1n && `--skip ${first - 1n}`,
    `--limit ${count}`,
    format !== "pairs" && `--format ${format}`,
  ];
  return { command: `hanoi moves ${disks} ${options.filter(Boolean).join(" ")} > ${fileName}` };
}
