// Programs that print no moves, and keep their pegs as lists in one way or another.

const TOWER = "list(range(n, 0, -1))";
const POP = "dst.append(src.pop())";
const KEYED = "pegs[dst].append(pegs[src].pop())";
const stack = (head, push = "self.items.append(disk)", pop = "return self.items.pop()") => `class Stack:
    ${head}
    def __init__(self): self.items = []
    def push(self, disk):
        ${push}
    def pop(self):
        ${pop}
one, other, last = Stack(), Stack(), Stack()
for disk in range(n, 0, -1): one.push(disk)`;
const stacks = (head) => [head, "dst.push(src.pop())", "one, other, last"];
const lists = (names, move = POP) => [`${names} = ${TOWER}, [], []`, move, names];

/** What comes before the recursion, its move, what it is given (from, to and spare), and what comes after it. */
const WAYS = {
  "copied, then deleted": lists("a, c, b", "dst.append(src[-1])\ndel src[-1]"),
  "held in a variable": lists("a, c, b", "disk = src.pop()\ndst.append(disk)"),
  "the top first": [`a, b, c = ${TOWER}[::-1], [], []`, "dst.insert(0, src.pop(0))", "a, c, b"],
  "the top first, over a floor": [
    `a, b, c = ${TOWER}[::-1] + [99], [99], [99]`,
    "dst.insert(0, src.pop(0))",
    "a, c, b",
  ],
  "disks that are all alike": ["a, b, c = [1] * n, [], []", POP, "a, c, b"],
  "slices assigned": lists("a, c, b", "dst += src[-1:]\nsrc[:] = src[:-1]"),
  "both tops taken": lists(
    "a, c, b",
    "top = src.pop()\nif dst:\n    under = dst.pop()\n    dst.append(under)\ndst.append(top)",
  ),
  "names that mislead": lists("target, helper, source"),
  "names that are words of a move": lists("disk, to, peg"),
  "letters out of order": lists("c, a, b"),
  initials: lists("a, d, b"),
  "numbered names": lists("peg_1, peg_3, peg_2"),
  "Korean names": lists("처음, 끝, 가운데"),
  "no names": ["", POP, `${TOWER}, [], []`],
  "filled by a loop": [
    "a, b, c = [], [], []\nfor disk in range(n, 0, -1):\n    a.append(disk)",
    "dst.append(src[-1])\nsrc.pop()",
    "a, c, b",
  ],
  "drawn with texts that grow": [
    `a, b, c = ${TOWER}, [], []
def draw():
    for level in range(n)[::-1]:
        for peg in a, b, c:
            if level < len(peg):
                half = "=" * peg[level]
                gap = " " * (n - peg[level])
                print(gap + half + "|" + half + gap, end="  ")
            else:
                print("|".center(2 * n + 1), end="  ")
        print()`,
    `${POP}\ndraw()`,
    "a, c, b",
  ],
  "filled at once, and emptied": [
    "a, b, c = [], [], []\na.extend(range(n, 0, -1))",
    POP,
    "a, c, b",
    "while c:\n    c.pop()",
  ],
  "with a log": [`log = []\n${lists("a, c, b")[0]}`, "log.append(src[-1])\ndst.append(src.pop())", "a, c, b"],
  "shown before and after": [`${lists("a, c, b")[0]}\nprint(a, b, c)`, POP, "a, c, b", "print(a, b, c)"],
  "a dict": [`pegs = {"L": ${TOWER}, "M": [], "R": []}`, KEYED, '"L", "R", "M"'],
  "a list of lists": [`pegs = [${TOWER}, [], []]`, KEYED, "0, 2, 1"],
  "a list from 1": [`pegs = [[], ${TOWER}, [], []]`, KEYED, "1, 3, 2"],
  "keyed by an Enum": [
    `import enum\nP = enum.Enum("P", "X Y Z")\npegs = {P.X: ${TOWER}, P.Y: [], P.Z: []}`,
    KEYED,
    "P.X, P.Z, P.Y",
  ],
  "replaced by slices": [
    `pegs = [${TOWER}, [], []]`,
    "pegs[dst] = pegs[dst] + pegs[src][-1:]\npegs[src] = pegs[src][:-1]",
    "0, 2, 1",
  ],
  "paired with names": ["", "dst[0].append(src[0].pop())", `(${TOWER}, "x"), ([], "y"), ([], "z")`],
  deques: [`from collections import deque\na, b, c = deque(${TOWER}), deque(), deque()`, POP, "a, c, b"],
  "a subclass of list": [`class Peg(list): pass\na, b, c = Peg(${TOWER}), Peg(), Peg()`, POP, "a, c, b"],
  "a Stack class": stacks(stack("pass")),
  __slots__: stacks(stack('__slots__ = ("items",)')),
  "a Stack that slices": stacks(
    stack(
      '__slots__ = ("items",)',
      "self.items = self.items + [disk]",
      "*self.items, disk = self.items; return disk",
    ),
  ),
  "objects within an object": [
    `from dataclasses import dataclass
@dataclass
class Peg: disks: list
@dataclass
class Game: pegs: list
game = Game([Peg(${TOWER}), Peg([]), Peg([])])`,
    "game.pegs[dst].disks.append(game.pegs[src].disks.pop())",
    "0, 2, 1",
  ],
};

const program = ([head, move, pegs, tail = ""], second = "via, dst, src") => `n = int(input())
${head}
def go(n, src, dst, via):
    if n:
        go(n - 1, src, via, dst)
        ${move.replaceAll("\n", "\n        ")}
        go(n - 1, ${second})
go(n, ${pegs})
${tail}`;

const WITH_A_STACK_OF_TASKS = `n = int(input())
pegs, tasks = [${TOWER}, [], []], [(n, 0, 2, 1)]
while tasks:
    n, src, dst, via = tasks.pop()
    if n == 1:
        ${KEYED}
    else:
        tasks += [(n - 1, via, dst, src), (1, src, dst, via), (n - 1, src, via, dst)]`;

const WITH_NEW_LISTS = `def go(n, src, dst, via):
    if n:
        src, via, dst = go(n - 1, src, via, dst)
        src, dst = src[:-1], dst + src[-1:]
        via, dst, src = go(n - 1, via, dst, src)
    return src, dst, via
n = int(input())
go(n, ${TOWER}, [], [])`;

const FOUR_PEGS = `def go(n, src, dst, via, more):
    if n == 1:
        ${POP}
    elif n:
        go(n - 2, src, via, more, dst)
        more.append(src.pop())
        ${POP}
        dst.append(more.pop())
        go(n - 2, via, dst, src, more)
x, y, z, w = [4, 3, 2, 1], [], [], []
go(4, x, w, y, z)`;

const right = Object.entries(WAYS).map(([name, parts]) => [name, program(parts)]);

const slipped = (name, adding) => {
  const source = program(WAYS[name], "via, src, dst");
  const line = 1 + source.split("\n").findIndex((text) => text.includes(adding));
  return { name: `${name}, with a slip`, source, expected: { answer: "Wrong", moveLines: [line] } };
};

/** As `runs.js` has them. */
export const PEG_RUNS = [
  ...[...right, ...Object.entries({ WITH_A_STACK_OF_TASKS, WITH_NEW_LISTS })].flatMap(([name, source]) =>
    // One move and then an emptying is too little to tell pegs from other lists.
    (name.includes("emptied") ? [2, 3] : [1, 2, 3]).map((disks) => ({
      name,
      source,
      input: `${disks}`,
      expected: { answer: "Right", disks },
    })),
  ),
  slipped("copied, then deleted", "dst.append"),
  slipped("replaced by slices", "pegs[dst] ="),
  slipped("__slots__", "self.items.append"),
  { name: "four lists on four pegs", source: FOUR_PEGS, pegs: 4, expected: { answer: "Right", disks: 4 } },
  { name: "four lists on three pegs", source: FOUR_PEGS, expected: { answer: "OtherPuzzle" } },
  {
    name: "one list poured into another",
    source: "a, b = [1, 2, 3], []\nwhile a:\n    b.append(a.pop())",
    expected: { answer: "Unrelated" },
  },
  {
    name: "two lists merged",
    source: "a, b, c = [1, 4], [2, 3], []\nwhile a and b:\n    c.append((a if a < b else b).pop(0))",
    expected: { answer: "Unrelated" },
  },
];
