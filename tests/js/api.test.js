import { expect, test } from "vitest";
import { Checker, count, parseDisks, parseIndex, Route } from "../../js/index.js";
import known from "../data/known-answers.json";
import { descend, recursion } from "../model.js";

function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

test("counts are exact bigints", () => {
  for (const disks of [1, 32, 53, 64, 10_000]) expect(count(disks)).toBe(2n ** BigInt(disks) - 1n);
});

test("the iterator is a real one, and runs both ways from any K", () => {
  const [route, expected] = [Route.tower(6, "b", 1), recursion(6, 2, 1)];
  expect([...route.moves()]).toEqual(expected);
  expect([...route.moves(20n)]).toEqual(expected.slice(20));
  expect([...route.movesBack(20)]).toEqual(expected.slice(0, 20).reverse());
  const [first, second] = Route.tower(100).moves(2n ** 99n - 1n);
  expect([first, second]).toEqual([2n ** 99n, 2n ** 99n + 1n].map((k) => descend(100, k).move));
});

test("lookups match the known answers", () => {
  expect(known.lookups.length).toBeGreaterThan(0);
  for (const { n, k, move, position } of known.lookups) {
    expect(Object.values(Route.tower(n).moveAt(BigInt(k)))).toEqual(move);
    expect(Route.tower(n).positionAt(BigInt(k))).toBe(position);
  }
});

test.each([
  [-1, "negative"],
  [2.5, "not-whole"],
  [Number.NaN, "not-whole"],
  [0, "zero"],
  [2 ** 32 + 3, "too-large"],
  ["3", "wrong-type"],
])("%s disks is an error, not wrapped", (disks, code) => {
  expect(thrown(() => count(disks))).toMatchObject({ name: "HanoiError", code });
});

test("a refusal carries its range, and the module works on", () => {
  const route = Route.tower(60);
  expect(thrown(() => route.moveAt(0n))).toMatchObject({ code: "zero", least: 1, most: 2n ** 60n - 1n });
  expect(thrown(() => route.moveAt(2 ** 53 + 2)).code).toBe("wrong-type");
  expect(thrown(() => Route.tower(3, 4)).code).toBe("not-a-peg");
  expect(thrown(() => parseDisks("11", 10))).toMatchObject({ code: "too-large", most: 10n });
  expect(parseIndex("2⁵⁹ + 1", route)).toBe(2n ** 59n + 1n);
});

test("a shortest way is a route like any other", () => {
  const route = Route.between("133", "311");
  expect([route.length, route.positionAt(5), route.locate("311")]).toEqual([5n, "311", 5n]);
  expect([...route.moves()].filter(({ disk }) => disk === 3)).toHaveLength(2);
  expect(Route.between("2,1//3", "B", 3).positionAt(0)).toBe("311");
  expect([Route.tower(3).locate("322"), Route.tower(3).locate("311")]).toEqual([4n, null]);
});

test("a bad position names the disk", () => {
  expect(thrown(() => Route.between("1,2//3", "333"))).toMatchObject({ code: "on-smaller", disk: 2 });
  expect(thrown(() => Route.between("111", "33"))).toMatchObject({ code: "too-few-disks", disk: 3 });
  expect(thrown(() => Route.tower(3).locate("3,1//1"))).toMatchObject({ code: "repeated-disk", disk: 1 });
});

test("the checker takes text and bytes in any parts", () => {
  const checker = new Checker(Route.tower(2));
  checker.feed("3\n1 2\n1");
  checker.feed(new TextEncoder().encode(" 2\n"));
  expect(checker.finish()).toEqual({
    verdict: "illegal",
    legalMoves: 1,
    line: 3,
    firstDetour: null,
    countOk: true,
    judgeFormat: true,
    reading: "from, to; pegs from 1",
    message: expect.stringContaining("disk 2"),
  });
  expect(thrown(() => checker.finish()).code).toBe("wrong-type");
});

test("the checker's reading can be overridden, and bad options are refused", () => {
  const checker = new Checker(Route.tower(1), { columns: "to,from", firstPeg: 0 });
  checker.feed("2 0");
  expect(checker.finish().verdict).toBe("optimal");
  expect(thrown(() => new Checker(Route.tower(1), { columns: "from" })).code).toBe("not-columns");
  expect(thrown(() => new Checker(Route.tower(1), { firstPeg: 2 })).code).toBe("wrong-type");
});
