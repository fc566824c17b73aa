// The search for a fix, and what the verdict says of the question that was asked.

import { programIn, RIGHT, SLIPS, STYLES } from "../programs.js";
import { ADJACENT, KTH } from "../runs.js";
import { expect, test } from "./explorer.js";
import { Coder } from "./python.js";

const WRONG = programIn("plain", "second-call").source;

async function opened(explorer, fragment = "n=3") {
  await explorer.open(`${fragment}&view=code`);
  return new Coder(explorer);
}

test("the line to edit is marked, and its fix can be applied and undone", async ({ explorer, page }) => {
  const coder = await opened(explorer);
  expect(await coder.causes(WRONG)).toEqual([8]);
  await expect(coder.verdict).toHaveAttribute("data-cause-line", "8");
  await expect(coder.verdict).toHaveAttribute("data-source-line", "4");
  await expect(page.getByTestId("cause")).toContainText(
    "sent 1 disk from 1 to 2, but it must go from 3 to 2",
  );
  await expect(page.getByTestId("fix")).toHaveCount(0);

  await page.getByText("Show the fix").click();
  await expect(page.getByTestId("fix")).toContainText("is right for N = 1, 2, 3, 4, 5");
  await explorer.expectAccessible();
  await explorer.click("apply-fix");
  await expect(coder.editor).toHaveValue(RIGHT);
  await expect(coder.verdict).toHaveAttribute("data-verdict", "optimal");
  await explorer.click("undo-fix");
  await expect(coder.editor).toHaveValue(WRONG);
  await expect(coder.verdict).toHaveAttribute("data-cause-line", "8");
  await coder.editor.pressSequentially("#");
  await expect(page.getByTestId("cause")).toHaveCount(0);
});

test("a slip is placed in every style of program", async ({ explorer }) => {
  test.setTimeout(120_000);
  const [coder, slips] = [await opened(explorer), Object.keys(SLIPS).filter((slip) => slip !== "order")];
  for (const [nth, style] of Object.keys(STYLES).entries()) {
    const { source, slipLine } = programIn(style, slips[nth % slips.length]);
    expect.soft(await coder.causes(source), style).toEqual([slipLine]);
  }
});

test("each kind of edit is found, alone or with another", async ({ explorer }) => {
  test.setTimeout(120_000);
  const coder = await opened(explorer);
  for (const [source, ...lines] of [
    [RIGHT.replace("        return\n", ""), 4],
    [RIGHT.replace("n == 1", "n == 2"), 3],
    [RIGHT.replace("n - 1, a, c, b", "n - 2, a, c, b"), 6],
    [RIGHT.replace("int(input())", "input()"), 10],
    [RIGHT.replace("2 ** n", "2 ^ n"), 11],
    [RIGHT.replace("    print(a, c)\n    hanoi", '    print("{a} {c}")\n    hanoi'), 7],
    [RIGHT.replace("n == 1:", "n == 1"), 3],
    [RIGHT.replace("n - 1, a, c, b", "n - 1, a, c"), 6],
    [RIGHT.replace("    print(a, c)\n    hanoi", '    print(a + " " + c)\n    hanoi'), 7],
    [RIGHT.replace("    hanoi(n - 1, a, c, b)", "    b = 2\n    hanoi(n - 1, a, c, b)"), 6],
    [RIGHT.replace("    hanoi(n - 1, b, a, c)\n", ""), 7],
    [RIGHT.replace("    hanoi(n - 1, a, c, b)\n", ""), 6],
    [RIGHT.replace("n - 1, a, c, b", "n - 1"), 6],
    [RIGHT.replaceAll("    ", "  ").replace("  hanoi(n - 1, b", "   hanoi(n - 1, b"), 8],
    [RIGHT.replace("n - 1, a, c, b", "n - 1，a，c，b"), 6],
    [RIGHT.replace("    print(a, c)\n    hanoi", '    print(a, c, end="/n")\n    hanoi'), 7],
    [RIGHT.replace("    print(a, c)\n    hanoi", "    print(a, c); seen.append(n)\n    hanoi"), 12],
    [RIGHT.replace("print(a, c)\n        return", 'return a, "", c'), 4],
    [
      RIGHT.replace("n, a, b, c):", 'n, a, b, c):\n    "Counts."\n    total += 1').replace(
        "n = int",
        "total = 0\nn = int",
      ),
      4,
    ],
    [`@functools.cache\ndef same(n): return n\n${RIGHT}`, 1],
    [RIGHT.replace("input()", "sys.stdin.readline()"), 2],
    // The run ends before it shows its N.
    [RIGHT.replace("int(input())", "4").replace("n == 1:", "n == 1"), 3],
    // To garble what the base case prints would hide the moves that are too many.
    [RIGHT.replace("n == 1", "n == 0").replaceAll("print(a, c)", 'print("move from", a, "to", c)'), 3],
    [RIGHT.replace("        return\n", "        exit()\n"), 5],
    [RIGHT.replace("n - 1, a, c, b", "n - 1, a c, b"), 6],
    [RIGHT.replace("print(2 ** n - 1)", "print 2 ** n - 1"), 11],
    [RIGHT.replace("    print(a, c)\n    hanoi", "    print[a, c]\n    hanoi"), 7],
    [RIGHT.replace("    print(a, c)\n    hanoi", '    print("%d %d" % a, c)\n    hanoi'), 7],
    [RIGHT.replace("    print(a, c)\n    hanoi", '    print("{} {}").format(a, c)\n    hanoi'), 7],
    [RIGHT.replace("n, 1, 2, 3", "n, 1, 2, goal=3"), 12],
    [`hanoi(3, 1, 2, 3)\n${RIGHT.split("n = int")[0]}`, 1],
    // The call that holds N has slipped into the function.
    [`${RIGHT.split("n = int")[0]}    hanoi(3, 1, 2, 3)`, 10],
    [
      `from collections import deque\nmoves = deque()\n${RIGHT.replaceAll("print(a, c)", "moves.append((a, c))")}
while moves: print(*moves.pop())`.replace("\n\nwhile", "\nwhile"),
      15,
    ],
    [RIGHT.replace("n, a, b, c", "n, a, c"), 2],
    [WRONG.replace("int(input())", "input()"), 8, 10],
    // To take the spare for the goal all through would also need two lines, one of them the right move.
    [
      `def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, c)
        hanoi(n - 1, a, b, c)
hanoi(int(input()), 1, 3, 2)`,
      5,
      6,
    ],
  ])
    expect.soft(await coder.causes(source), source).toEqual(lines);
});

test("a run that ends before it shows its N is fixed for the N that it would reach", async ({ explorer }) => {
  const [coder, hanoi] = [await opened(explorer), RIGHT.split("n = int")[0]];
  for (const [source, line] of [
    [`${hanoi.replace("n == 1:", "n == 1")}hanoi(a=1, n=4, b=2, c=3)\ninput()`, 3],
    [`${hanoi.replace("n == 1:", "n == 1")}hanoi(10, 1, 2, 3)`, 3],
    [
      `${hanoi.replace("n - 1, a", "n + 1, a")}for n in 1, 2, 3:\n    print("N =", n)\n    hanoi(n, 1, 2, 3)`,
      6,
    ],
  ])
    expect.soft(await coder.causes(source), source).toEqual([line]);
});

test("slips of typing and habits from other languages are put right", async ({ explorer, page }) => {
  test.setTimeout(120_000);
  const coder = await opened(explorer);
  const fixedN = RIGHT.replace("int(input())", "4");
  for (const [right, old, slip] of [
    [RIGHT.replace("return", "return None"), "return", "retrun"],
    [RIGHT, "def hanoi", "hanoi"],
    [RIGHT, "n, a, b, c", "int n, int a, int b, int c"],
    [RIGHT, "int(input())", "int(input().split())"],
    [RIGHT, "n - 1, b", "n \u2013 1, b"],
    [RIGHT, "n == 1", "n == l"],
    [RIGHT.replace("n == 1", "n == 1 or n < 0"), " or ", " || "],
    [`${RIGHT}print("Done")`, 'print("Done', 'console.log("Done'],
    [
      `${RIGHT.replace("print(2 ** n - 1)", "total = 2 ** n - 1")}assert total == 2 ** n - 1`,
      "n - 1\nhanoi",
      "n\nhanoi",
    ],
    [RIGHT.replaceAll(/\ba\b/g, "from_"), /from_/g, "from"],
    [fixedN, "n = 4", "n == 4"],
    [fixedN, "n = 4", "n = '4'"],
  ]) {
    await coder.causes(right.replace(old, slip));
    await page.getByText("Show the fix").click();
    await explorer.click("apply-fix");
    await expect.soft(coder.editor, slip).toHaveValue(right);
  }
});

test("of two lines that would each do, the bound of a loop is red", async ({ explorer }) => {
  const coder = await opened(explorer);
  const counted = "total = 1\nfor _ in range(n): total = 2 * total + 1\nprint(total)";
  expect(await coder.causes(RIGHT.replace("print(2 ** n - 1)", counted))).toEqual([12]);
  await expect(coder.verdict).toContainText("A change to line 11 would also fix it.");
});

test("a print is read as its words say", async ({ explorer, page }) => {
  const coder = await opened(explorer);
  const worded = (middle) =>
    RIGHT.replace("print(a, c)", 'print(f"Move disk 1 from {a} to {c}")')
      .replace("    print(a, c)\n", middle && `    print(${middle})\n`)
      .replace("n, 1, 2, 3", "n, 'A', 'B', 'C'");
  for (const middle of ['f"Move disk {a} from {n} to {c}"', '"Move disk {n} from {a} to {c}"']) {
    expect.soft(await coder.causes(worded(middle)), middle).toEqual([7]);
    await expect(coder.verdict).not.toContainText(/Correct|Wrong move|pegs/);
    await page.getByText("Show the fix").click();
    await expect(page.getByTestId("fix").locator("ins")).toHaveText(
      'print(f"Move disk {n} from {a} to {c}")',
    );
  }
  expect(await coder.causes(worded(""))).toEqual([6]);

  await coder.run(`def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print("move disc", n, "from", a, "to", c)
        c.append(a.pop())
        hanoi(n - 1, b, a, c)
hanoi(3, [3, 2, 1], [], [])`);
  await expect(coder.verdict).toHaveClass(/good/);
});

test("a line that is missing is said to be, and is written", async ({ explorer, page }) => {
  const coder = await opened(explorer);
  await coder.judge(RIGHT.replace("print(2 ** n - 1)\n", ""), "11729");
  await expect(coder.judged).toHaveAttribute("data-cause-line", "11");
  await expect(coder.judged).toContainText("A line is missing above it.");
  await page.getByText("Show the fix").click();
  await expect(page.getByTestId("fix").locator("ins")).toHaveText("print(2 ** n - 1)");
});

test("fixes are found for move K, for a tall tower's count, and under other rules", async ({
  explorer,
  page,
}) => {
  test.setTimeout(120_000);
  const coder = await opened(explorer);
  await page.getByTestId("input").fill("40 1099511627775");
  expect(await coder.causes(KTH.replace("k - half", "k + half"))).toEqual([5]);

  // Some edits of this one ask for a tower of powers.
  expect(await coder.causes(KTH.replace("2 ** (n - 1)", "pow(2, n)"))).toEqual([7]);
  await expect(coder.verdict).toContainText("A change to line 2 would also fix it.");
  await expect(page.locator('[data-mark="other-cause"]')).toContainText("half = pow(2, n)");

  await explorer.open("n=3&view=code");
  await coder.judge(RIGHT.replace("2 ** n - 1)\nhanoi", "int(2.0 ** n - 1))\nif n <= 20: hanoi"), "1914");
  await expect(coder.judged).toHaveAttribute("data-cause-line", "11");

  await explorer.open("n=3&rules=adjacent&view=code");
  expect(await coder.causes(ADJACENT.replace("c, b, a", "b, c, a"))).toEqual([6]);
});

test("a program that refuses some N, or waits for a key, is fixed on its own line", async ({ explorer }) => {
  const coder = await opened(explorer);
  const asksAgain = WRONG.replace("n = int(input())", "while (n := int(input())) < 2: pass");
  for (const source of [asksAgain, `${WRONG}\ninput("Press Enter")\n`])
    expect.soft(await coder.causes(source), source).toEqual([8]);
});

test("pegs that pass on anything but their top disks are not called correct", async ({ explorer }) => {
  const coder = await opened(explorer);
  for (const taking of ["peg.pop()", "return peg.pop(0)"]) {
    const source = `def top(peg):
    ${taking}
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        c.append(top(a))
        hanoi(n - 1, b, a, c)
n = int(input())
hanoi(n, list(range(n, 0, -1)), [], [])`;
    expect(await coder.causes(source)).toEqual([2]);
    await expect(coder.verdict).not.toHaveClass(/good/);
  }
});

test("a disk that is never put down is missed, and several solvings are not taken for one", async ({
  explorer,
}) => {
  const coder = await opened(explorer);
  const hanoi = (take, then) => `def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        disk = ${take}.pop()
        ${then}
        hanoi(n - 1, b, a, c)
`;
  const dropping = `${hanoi("pegs[a]", "print('disk', disk, 'from', a, 'to', c)")}n = int(input())
pegs = {1: list(range(n, 0, -1)), 2: [], 3: []}
hanoi(n, 1, 2, 3)`;
  expect(await coder.causes(dropping)).toEqual([4]);
  await coder.run(
    `${hanoi("a", "c.append(disk)")}for n in (2, 3, 4): hanoi(n, list(range(n, 0, -1)), [], [])`,
  );
  await expect(coder.verdict).not.toHaveClass(/bad/);
});

test("disks numbered from the largest, and an input that is a peg, accuse no one", async ({
  explorer,
  page,
}) => {
  const coder = await opened(explorer);
  await coder.run(`pegs = [[1, 2, 3], [], []]
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        c.append(a.pop())
        print(pegs)
        hanoi(n - 1, b, a, c)
print(pegs)
hanoi(3, *pegs)`);
  await expect(coder.verdict).toHaveClass(/good/);
  await page.getByTestId("input").fill("1");
  await coder.run(
    RIGHT.replace("n = int", "start = int").replace("2 ** n - 1", "31").replace("n, 1, 2", "5, start, 2"),
  );
  await expect(coder.verdict).toHaveClass(/good/);
});

test("another figure or a second solving gets no red line, and a fix that skips a line comes last", async ({
  explorer,
}) => {
  const [coder, listing] = [await opened(explorer), RIGHT.replace("print(2 ** n - 1)", "")];
  for (const end of ['print("States visited:", 2 ** n)', "print(n - 1)", "hanoi(n, 3, 2, 1)"]) {
    expect.soft(await coder.causes(listing + end), end).toEqual([]);
    await expect.soft(coder.verdict, end).not.toHaveClass(/bad/);
  }
  const silent = listing.replace("b, c):", "b, c, print=print):").replaceAll(/(n - 1, .*)\)/g, "$1, print)");
  await coder.run(`${silent}hanoi(5, 1, 2, 3, lambda *_: 0)`);
  await expect(coder.verdict).toHaveClass(/good/);
  await coder.run(
    listing
      .replace("n == 1", "n == 0")
      .replace("print(a, c)", 'print("Carry", a, c)')
      .replace("print(a, c)", 'print("Carry", n, "disk", a, c)'),
  );
  await expect(coder.verdict).not.toHaveClass(/good/);
  const skipping = `def hanoi(n, a, b, c):
    if n == 1: print("disk", n, a, "->", c)
    elif n > 1 and n < 3:
        hanoi(n - 1, a, c, b); print("disk", n, a, "->", c); hanoi(n - 1, b, a, c)
    else:
        hanoi(n - 1, a, c, b); print("disk", n - 2, a, "->", c); hanoi(n - 1, b, a, c)
hanoi(int(input()), "A", "B", "C")`;
  expect(await coder.causes(skipping)).toEqual([6]);
});

test("a tally or a move of no disk that the reader doubts is traced to its line", async ({
  explorer,
  page,
}) => {
  const [coder, listing] = [await opened(explorer), RIGHT.replace("print(2 ** n - 1)", "")];
  const tallied = (tally) =>
    `${listing.replace("b, c):", `b, c):\n    global tally\n    ${tally}`).replace("n = int", "tally = 0\nn = int")}print(tally)`;
  expect(await coder.causes(tallied("tally =+ 1"))).toEqual([4]);
  const counting = `def hanoi(n, a, b, c):
    global tally
    tally += 1
    if n == 0: return
    hanoi(n - 1, a, c, b); print(a, c); hanoi(n - 1, b, a, c)
tally = 0
hanoi(int(input()), 1, 2, 3)
print(tally - 1)`;
  const leaves = counting
    .replace("tally += 1", "tally += n == 0")
    .replace("tally - 1", '"Base cases:", tally');
  const idle = `def hanoi(n, a, b, c):
    if n == 0: return print("No disks left on", a, "for", c)
    hanoi(n - 1, a, c, b); print(f"Move disk {n} from {a} to {c}"); hanoi(n - 1, b, a, c)
hanoi(3, "A", "B", "C")`;
  for (const right of [counting, leaves, idle]) expect.soft(await coder.causes(right), right).toEqual([]);
  const carrying = listing
    .replace("n == 1", "n == 0")
    .replace("print(a, c)", 'print("Carry from", a, "to", c)')
    .replace("print(a, c)", 'print("Carry disk", n, "from", a, "to", c)');
  expect(await coder.causes(carrying)).toEqual([3]);
  await page.getByText("More about this run").click();
  await expect(coder.verdict).toContainText("but there may be others");
  await expect(coder.verdict).toContainText("led on to line 6, but it must lead to line 4");
});

test("of several solvings, the verdict says that it is of the last", async ({ explorer }) => {
  const [coder, listing] = [await opened(explorer), RIGHT.replace("print(2 ** n - 1)", "")];
  await coder.run(listing);
  await expect(coder.verdict).toHaveClass(/good/);
  await expect(coder.verdict).not.toContainText("Only the last time");
  await coder.run(`${listing}hanoi(n, 1, 2, 3)`);
  await expect(coder.verdict).toContainText("Only the last time was checked.");
});

test("no fix is had by luck or by cheating, and with none the facts stand alone", async ({ explorer }) => {
  const coder = await opened(explorer);
  for (const source of [
    // One edit makes each of these right for 3 disks alone.
    "# Hanoi\nn = int(input())\nprint(n + 5)",
    "n = int(input())\nprint('1 3\\n1 2\\n3 2\\n1 3\\n2 1\\n2 3')\nprint(1, 2)",
  ]) {
    expect(await coder.causes(source)).toEqual([]);
    await expect(coder.verdict).toHaveClass(/bad/);
    await expect(coder.verdict).not.toHaveAttribute("data-cause-line");
  }
  await expect(coder.verdict).toContainText("Move 7 is 1 → 2");
});

test("a fix prints no less than the program did, and spoils no tall tower", async ({ explorer, page }) => {
  const coder = await opened(explorer);
  const withPegs = `n = int(input())
pegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        pegs[c].append(pegs[a].pop())
        print(a, "->", b)
        hanoi(n - 1, b, a, c)
hanoi(n, "A", "B", "C")`;
  await coder.causes(withPegs);
  await page.getByText("Show the fix").click();
  await expect(page.getByTestId("fix").locator("ins")).toHaveText('print(a, "->", c)');

  await coder.judge(RIGHT.replace("\nhanoi(n, 1", "\nif n <= 2: hanoi(n, 1"), "1914");
  await expect(coder.judged).toHaveAttribute("aria-busy", "false", { timeout: 10_000 });
  await page.getByText("Show the fix").click();
  await expect(page.getByTestId("fix").locator("ins")).toHaveText("if n <= 20: hanoi(n, 1, 2, 3)");
});

test("a wait for a key is not N, and an input of 0 is said to be 0", async ({ explorer, page }) => {
  const coder = await opened(explorer, "n=5");
  for (const source of [RIGHT, programIn("N fixed in the code").source]) {
    await coder.run(`${source}input("Press Enter")`);
    await expect(coder.verdict).toHaveClass(/good/);
  }
  await page.getByLabel("Problem").selectOption("11729");
  expect(await coder.causes(`${RIGHT}input("Press Enter")`)).toEqual([13]);
  await expect(coder.verdict).toContainText("The input ran out");
  await page.getByLabel("Problem").selectOption({ index: 0 });
  await page.getByTestId("input").fill("0");
  await coder.run(RIGHT.replace("n == 1", "n <= 1"));
  await expect(coder.verdict).toContainText("The input is 0.");
  await expect(coder.verdict).toHaveClass(/plain/);
});

test("the search ends on Stop or an edit, and the next run is not held up", async ({ explorer, page }) => {
  const coder = await opened(explorer);
  const hopeless = `${RIGHT}${"print(n, n + 1, n + 2, n + 3)\n".repeat(30)}raise ValueError\n`.replace(
    "c, b)",
    "b, b)",
  );
  await coder.run(hopeless);
  await explorer.click("stop-looking");
  await expect(coder.verdict).toHaveAttribute("aria-busy", "false");
  await expect(page.getByText("No small change")).toHaveCount(0);
  await coder.run();
  await expect(coder.verdict).toHaveAttribute("aria-busy", "true");
  expect(await coder.causes(WRONG)).toEqual([8]);
});

test("a solution to another peg leaves the goal alone, and offers that one", async ({ explorer, page }) => {
  const coder = await opened(explorer);
  expect(await coder.causes(RIGHT.replace("n, 1, 2, 3", "n, 1, 3, 2"))).toEqual([12]);
  await expect(coder.verdict).toHaveClass(/doubtful/);
  await expect(page).not.toHaveURL(/to=/);
  await explorer.press("Check it from 1 to 2");
  await expect(coder.verdict).toHaveAttribute("data-verdict", "optimal");
  await expect(page).toHaveURL(/to=2/);
});

test("an N in the code is said to be so, and output that is no move is set aside", async ({ explorer }) => {
  const coder = await opened(explorer, "n=5");
  await coder.run(
    programIn("N fixed in the code").source.replace("    if n", '    print("in", n, a)\n    if n'),
  );
  await expect(coder.verdict).toHaveAttribute("data-verdict", "optimal");
  await expect(coder.verdict).toContainText(/N = 3.*code/);
  await expect(coder.verdict).toContainText(/line 3/i);

  // N is that of the function which prints, though another is called more.
  await coder.run(`def silent(n, a, b, c):
    return n and silent(n - 1, a, c, b) + 1 + silent(n - 1, b, a, c)
${RIGHT.replace("int(input())", "3")}
silent(5, 1, 2, 3)`);
  await expect(coder.verdict).toHaveAttribute("data-verdict", "optimal");

  // A function's `disk` is one of them, and not their number.
  await coder.run(`def show(k):
    disk = (k & -k).bit_length()
    print("disk", disk, "ABC"[(k & k - 1) % 3], "->", "ABC"[((k | k - 1) + 1) % 3])
for k in range(1, 8): show(k)`);
  await expect(coder.verdict).toHaveAttribute("data-verdict", "optimal");

  // The prompt does not make the base case's lines unlike the others.
  await coder.run(
    RIGHT.replace("n == 1", "n == 0").replace("input()", 'input("N? ")').replace("print(2 ** n - 1)", ""),
  );
  await expect(coder.verdict).toHaveClass(/bad/);

  // Nor does a blank line make a wrong total other output.
  await coder.run(`${RIGHT.replace("print(2 ** n - 1)", "")}\nprint("\\nYhteensä:", 2 ** n)`);
  await expect(coder.verdict).toHaveClass(/doubtful/);

  await coder.run("print(sum(range(int(input()))))");
  await expect(coder.verdict).not.toHaveAttribute("data-verdict");
  await expect(coder.verdict).toHaveClass(/plain/);
});

test("an input that failed the judge opens as that failure", async ({ explorer }) => {
  const coder = await opened(explorer);
  await coder.judge(RIGHT.replace("print(2 ** n - 1)\n", ""), "1914");
  await explorer.press("Run this input on the board");
  await expect(coder.verdict).toContainText("Not the answer to “Baekjoon 1914”");
  await expect(coder.verdict).toHaveClass(/bad/);
  await explorer.press("Check it as “Print moves”");
  await expect(coder.verdict).toHaveClass(/good/);
});

test("a judge that reads the output does not call solution(n)", async ({ explorer }) => {
  const coder = await opened(explorer);
  const source = `${RIGHT.split("n = int")[0]}def solution(n):\n    print(2 ** n - 1)\n    hanoi(n, 1, 2, 3)`;
  await coder.run(source);
  await expect(coder.verdict).toHaveClass(/good/);
  await coder.judge(source, "11729");
  await expect(coder.judged).toHaveAttribute("data-result", "failed");
  await coder.run();
  await expect(coder.verdict).toContainText("never called");
});

test("pegs whose record is cut short accuse no one", async ({ explorer }) => {
  const coder = await opened(explorer);
  const slow = programIn("three lists").source.replace(
    "    if n",
    "    for _ in range(200_000): pass\n    if n",
  );
  await coder.run(slow.replace("print(A, B, C)", ""));
  await expect(coder.verdict).toHaveClass(/doubtful/);
});

test("a search that ran out of time leaves the runner to the next run", async ({ explorer }) => {
  test.setTimeout(120_000);
  const coder = await opened(explorer);
  await coder.editor.fill("while True: print('1 3\\n3 1\\n' * 1000)");
  for (const _ of ["first", "again"]) {
    await coder.run();
    await expect(coder.verdict).toHaveAttribute("data-ending", "output");
    await expect(coder.verdict).not.toHaveAttribute("aria-busy", "true", { timeout: 20_000 });
  }
});
