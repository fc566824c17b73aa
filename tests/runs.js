// Programs, and what the core must say of their runs. `browser/runner.spec.js` records them in `data/runs`, where
// `core/runs.rs` reads them.
//
// A run has a `source`, and may have an `input` (3), `pegs` (3), `rules` (classic) and a `problem`. The board has 5 disks.
// Of it are `expected` an `answer`, and perhaps its `disks`, the `moveLines` that make its moves, and a `faultLine`.

import { PEG_RUNS } from "./peg-programs.js";
import { programIn, RIGHT, SLIPS, STYLES } from "./programs.js";

const styles = Object.keys(STYLES).flatMap((style) =>
  [undefined, ...Object.keys(SLIPS)].map((slip) => {
    const { source, moveLines, isCalledByThePage, raisesOnSlips } = programIn(style, slip);
    // These two pop an empty list before they make a move.
    const makesNoMove = raisesOnSlips && /first-call|base-case/.test(slip);
    const expected = { answer: makesNoMove ? "None" : slip ? "Wrong" : "Right", disks: 3, moveLines };
    return { name: `${style}, ${slip ?? "right"}`, source, isCalledByThePage, expected };
  }),
);

export const KTH = `def find(n, k, a, b, c):
    half = 2 ** (n - 1)
    if k == half: print(a, c)
    elif k < half: find(n - 1, k, a, c, b)
    else: find(n - 1, k - half, b, a, c)
n, k = map(int, input().split())
find(n, k, 1, 2, 3)`;

export const ADJACENT = `def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print(a, b)
    hanoi(n - 1, c, b, a)
    print(b, c)
    hanoi(n - 1, a, b, c)
hanoi(int(input()), 1, 2, 3)`;

const edited = (from, to) => RIGHT.replace(from, to);
const WITHOUT_COUNT = edited("print(2 ** n - 1)\n", "");

const questions = Object.entries({
  "a debug print": [edited("    if n == 1:", '    print("n, a, c:", n, a, c)\n    if n == 1:'), "Right"],
  "a debug print of bare numbers": [
    edited("    if n == 1:", "    print(n, a, b, c)\n    if n == 1:"),
    "Right",
  ],
  "another goal": [edited("hanoi(n, 1, 2, 3)", "hanoi(n, 1, 3, 2)"), "OtherGoal"],
  "a disk too few": [WITHOUT_COUNT.replace("hanoi(n, 1,", "hanoi(n - 1, 1,"), "Wrong", { disks: 3 }],
  "a base case too soon, with N in the code": [
    WITHOUT_COUNT.replace("int(input())", "4").replace("n == 1", "n == 2"),
    "Wrong",
    { disks: 4 },
  ],
  "a tower that is taller than its N": [
    `def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        c.append(a.pop())
        hanoi(n - 1, b, a, c)
hanoi(2, [4, 3, 2, 1], [], [])`,
    "Wrong",
    { disks: 4 },
  ],
  "a loop that is run for one N after another": [
    `def hanoi(n):
    for k in range(1, 2 ** n):
        pegs = "123" if n % 2 else "132"
        print(pegs[(k & k - 1) % 3], pegs[((k | k - 1) + 1) % 3])
for size in 1, 2, 3:
    hanoi(size)`,
    "Right",
    { disks: 3 },
  ],
  "the solution twice, in two ways": [
    `${WITHOUT_COUNT}for line in "13 12 32 13 21 23 13".split(): print(*line)`,
    "Right",
  ],
  "a second call, for another goal": [
    WITHOUT_COUNT.replace("n = int(input())\nhanoi(n", "hanoi(2, 1, 3, 2)\nprint()\nhanoi(4"),
    "NotSure",
    { disks: 4 },
  ],
  "N printed back": [edited("2 ** n - 1", "n"), "NotSure"],
  "moves too many, in other words": [
    `def hanoi(n, a, b, c):
    if n == 1: print("Move disk 1 from", a, "to", c)
    if n == 0: return
    hanoi(n - 1, a, c, b)
    print(f"Disk {n}: {a} -> {c}")
    hanoi(n - 1, b, a, c)
hanoi(int(input()), "A", "B", "C")`,
    "NotSure",
  ],
  "a story round moves that are in two wordings": [
    `def hanoi(n, a, b, c):
    if n == 1: return print(f"* disk 1: {a} -> {c} (at once)")
    print(f"First, the rest: {a} -> {b}!")
    hanoi(n - 1, a, c, b)
    print(f"disk {n}: {a} -> {c}")
    print(f"Last, the rest; {b} -> {c}")
    hanoi(n - 1, b, a, c)
    print(f"Done [{a} -> {c}]")
hanoi(int(input()), "A", "B", "C")`,
    "NotSure",
  ],
  "a choice from a menu": [
    WITHOUT_COUNT.replace("n = int(input())\nhanoi(n", 'if input() == "1": hanoi(4'),
    "Right",
    { disks: 4 },
    { input: "1" },
  ],
  "an input that is ignored": [WITHOUT_COUNT.replace("hanoi(n, 1", "hanoi(2, 1"), "Wrong", { disks: 3 }],
  "no disks": [RIGHT.replace("n == 1", "n <= 1"), "Unrelated", {}, { input: "0" }],
  "K before N": [KTH.replace("n, k = ", "k, n = "), "Right", { disks: 5 }, { input: "2 5" }],
  "a sum that is the count by chance": [
    "print(sum(range(int(input()) + 1)))",
    "Unrelated",
    {},
    { input: "2" },
  ],
  "a wrong count": [edited("2 ** n - 1", "2 ** n"), "Wrong", { faultLine: 11 }],
  "the count alone": ["# Hanoi\nprint(2 ** int(input()) - 1)", "RightCount"],
  "no count": [WITHOUT_COUNT, "Right"],
  "no count, for a judge that wants it": [WITHOUT_COUNT, "Wrong", {}, { problem: "1914" }],
  "move K": [KTH, "Right", { disks: 60 }, { input: "60 123456789" }],
  "a wrong move K": [KTH.replace("b, a, c", "a, b, c"), "Wrong", { faultLine: 3 }, { input: "2 3" }],
  "a wrong move K, beside a table": [
    `sizes = []\nsizes.append(1)\n${KTH.replace("b, a, c", "a, b, c")}`,
    "Wrong",
    { faultLine: 5 },
    { input: "2 3" },
  ],
  "adjacent rules": [ADJACENT, "Right", { moveLines: [5, 7] }, { rules: "adjacent" }],
  "the classic solution under adjacent rules": [RIGHT, "OtherPuzzle", {}, { rules: "adjacent" }],
  "nothing to do with Hanoi": [
    "def f(n):\n    return n and n + f(n - 1)\nprint(f(int(input())))",
    "Unrelated",
  ],
}).map(([name, [source, answer, more, setup]]) => ({
  name,
  source,
  ...setup,
  expected: { answer, ...more },
}));

export const RUNS = { styles, pegs: PEG_RUNS, questions };
