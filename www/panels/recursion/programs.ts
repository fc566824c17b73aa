// The listings, and which of their lines stands for each line of the trace.

import type { Frame } from "../../core";
import cpp from "../../listings/hanoi.cpp?raw";
import python from "../../listings/hanoi.py?raw";
import java from "../../listings/Main.java?raw";
import type { CodeLanguage } from "../../state/settings";

export interface Program {
  source: string;
  /** The recursive function alone. */
  lines: string[];
  /** The values that a call passes, given its disks and its from, spare and to pegs. */
  passed: (disks: number, from: number, spare: number, to: number) => number[];
}

/** `last` matches the function's last line. */
function functionIn(source: string, last: RegExp): string[] {
  const rest = source.slice(source.lastIndexOf("\n", source.indexOf("hanoi(")) + 1).split("\n");
  const lines = rest.slice(0, rest.findIndex((line) => last.test(line)) + 1);
  const indent = lines[0]?.search(/\S/) ?? 0;
  // Half the indentation leaves room for the values on a phone.
  return lines.map((line) => line.slice(indent).replaceAll("    ", "  "));
}

const allFour: Program["passed"] = (...values) => values;

export const PROGRAMS: Record<CodeLanguage, Program> = {
  Python: { source: python, lines: functionIn(python, /return/), passed: allFour },
  "C++": { source: cpp, lines: functionIn(cpp, /^}/), passed: allFour },
  Java: {
    source: java,
    lines: functionIn(java, /^ {4}}/),
    passed: (disks, from, _, to) => [disks, from, to],
  },
};

/** The line that a call is on, and the real values of what that line passes or prints. */
export function runningLine({ lines, passed }: Program, call: Frame): { at: number; values: string } | null {
  const { disks, from, spare, to } = call;
  const where = (text: string): number[] => lines.flatMap((line, at) => (line.includes(text) ? [at] : []));
  const [[header = 0, firstCall = 0, secondCall = 0], [basePrint = 0, print = 0]] = [
    where("hanoi("),
    where("print"),
  ];
  const on = (at: number, values: number[]) => ({ at, values: values.join(", ") });
  switch (call.line) {
    case "before":
      return null;
    case "enter":
      return on(header, passed(disks, from, spare, to));
    case "clear":
    case "cleared":
      return on(firstCall, passed(disks - 1, from, to, spare));
    case "move":
      return on(disks === 1 ? basePrint : print, [from, to]);
    case "restack":
    case "restacked":
      return on(secondCall, passed(disks - 1, spare, from, to));
    case "return":
      return on(lines.length - 1, []);
  }
}
