// The runner alone, against the machine's own Python. After a change to what it reports or to `runs.js`, record again:
// `npx playwright test runner --update-snapshots`.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { findPython } from "../../scripts/toolchain/python.mjs";
import { RIGHT } from "../programs.js";
import { RUNS } from "../runs.js";
import { expect, test } from "./explorer.js";

const [CALL, LINE] = [0, 2];

/** Gives a function that runs a program in `python.html`, and gives what was reported of it. */
async function openRunner(explorer) {
  await explorer.open();
  const frame = await explorer.page.evaluateHandle(async () => {
    const own = Object.assign(document.createElement("iframe"), {
      src: "python.html",
      sandbox: "allow-scripts",
    });
    document.head.append(own);
    await new Promise((resolve) =>
      addEventListener("message", ({ data }) => data.kind === "loaded" && resolve()),
    );
    own.contentWindow.postMessage({ more: [] }, "*");
    return own;
  });
  const run = (own, task) =>
    new Promise((resolve) => {
      const parts = { texts: [], events: [], output: [] };
      window.onmessage = async ({ data: { kind, bytes, ending } }) => {
        if (kind === "read") parts.input = task.input.trim();
        parts[kind]?.push(bytes);
        if (kind !== "ended") return;
        const [texts, events, output] = [parts.texts, parts.events, parts.output].map((all) => new Blob(all));
        resolve({
          input: parts.input ?? "",
          output: await output.text(),
          texts: (await texts.text()).split("\0").slice(0, -1),
          events: [...new Uint32Array(await events.arrayBuffer())],
          ending,
        });
      };
      own.contentWindow.postMessage({ id: 1, task }, "*");
    });
  return (source, input = "3", traces = true) =>
    frame.evaluate(run, { source, input: `${input}\n`, traces, prefersSolution: false });
}

/** Each line that ran: its function, its number, and how many calls were open. */
function linesIn({ events, texts }) {
  const [calls, lines] = [[], []];
  for (let at = 0; at < events.length; at += 4) {
    const [kind, call, field] = events.slice(at, at + 3);
    if (kind === CALL)
      calls.push(
        at ? { name: texts[field - 1], depth: calls[call].depth + 1 } : { name: "<module>", depth: 1 },
      );
    if (kind === LINE) lines.push(`${calls[call].name}:${field}:${calls[call].depth}`);
  }
  return lines;
}

function expectAsOnTheMachine({ name, source, isCalledByThePage }, recorded) {
  const call = isCalledByThePage
    ? "import json; print(json.dumps(solution(3), separators=(',', ':')))\n"
    : "";
  const input = JSON.stringify([source + call, "3\n"]);
  const { steps, output } = JSON.parse(execFileSync(findPython(), ["tests/python/steps.py"], { input }));
  const own = (all) => all.filter((step) => !isCalledByThePage || !step.startsWith("<module>"));
  expect.soft([own(linesIn(recorded)), recorded.output], name).toEqual([own(steps), output]);
}

for (const [group, runs] of Object.entries(RUNS))
  test(`the runner reports what is recorded in ${group}.jsonl`, async ({ explorer }) => {
    test.setTimeout(120_000);
    const [run, lines] = [await openRunner(explorer), []];
    for (const { isCalledByThePage, ...one } of runs) {
      const { ending, ...recorded } = await run(one.source, one.input);
      if (group === "styles" && ending.cause === "finished")
        expectAsOnTheMachine({ ...one, isCalledByThePage }, recorded);
      lines.push(`${JSON.stringify({ ...one, ...recorded })}\n`);
    }
    expect(lines.join("")).toMatchSnapshot(`${group}.jsonl`);
  });

const AS_PYTHON = {
  "streams that are detached and wrapped": `import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
sys.stdin = io.TextIOWrapper(sys.stdin.detach(), encoding="utf-8")
print("원판", input())`,
  "a buffer that is wrapped": `import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
print(open(0).read().split())`,
  "streams that are reconfigured": `import sys
for stream in sys.stdin, sys.stdout, sys.stderr:
    stream.reconfigure(encoding="utf-8")
print("to stderr", file=sys.stderr)
print(sys.stdout.encoding, sys.stdin.readline())`,
  atexit: `import atexit, io, sys
kept = sys.stdout = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))
atexit.register(print, "first at exit")
print("before")`,
  "deep recursion under @cache": `import functools, sys
sys.setrecursionlimit(20_000)
@functools.cache
def count(n):
    return 2 * count(n - 1) + 1 if n else 0
print(count(1200) % 1000, count.cache_info())`,
  __file__: "import os\nprint(os.path.basename(__file__), __name__)",
  "a solution that the program calls itself": `answer = []
def solution(n):
    answer.append(n)
    return answer
print(solution(int(input())))`,
};

test("programs print what they print on the machine's own Python", async ({ explorer }, info) => {
  const [run, path] = [await openRunner(explorer), info.outputPath("main.py")];
  for (const [name, source] of Object.entries(AS_PYTHON)) {
    writeFileSync(path, source);
    const options = {
      input: "3\n",
      encoding: "utf8",
      stdio: "pipe",
      env: { ...process.env, PYTHONUTF8: "1" },
    };
    const expected = execFileSync(findPython(), [path], options).replaceAll("\r", "");
    for (const traces of [true, false]) {
      const { output, ending } = await run(source, "3", traces);
      expect.soft([output, ending.cause], name).toEqual([expected, "finished"]);
    }
  }
  const random = "import random\nprint(random.random())";
  expect((await run(random)).output).not.toBe((await run(random)).output);
  const method = "class Solution:\n    def solution(self, n):\n        return [[n, 1]]";
  expect((await run(method)).output).toBe("[[3,1]]\n");
});

test("what a browser cannot do is named, and is no error of the program's", async ({ explorer }) => {
  const run = await openRunner(explorer);
  for (const [source, message] of [
    ["import concurrent.futures as f\nf.ThreadPoolExecutor().submit(print).result()", "ThreadPoolExecutor"],
    ["import asyncio\nasyncio.run(asyncio.sleep(0))", "asyncio"],
    ["\nimport turtle", "turtle"],
  ])
    expect((await run(source)).ending).toMatchObject({ cause: "unsupported", line: 2, message });
  expect((await run(RIGHT)).ending.cause).toBe("finished");
});
