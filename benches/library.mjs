// Runs the criterion benchmark, and reads its estimates.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { capture } from "../scripts/toolchain/programs.mjs";
import { report } from "./report.mjs";

export async function measure() {
  const home = mkdtempSync(join(tmpdir(), "hanoi-criterion-"));
  await capture("cargo", ["bench", "--quiet", "--bench", "lookup"], { env: { CRITERION_HOME: home } });
  /** @type {(name: string) => number} */
  const nanoseconds = (name) =>
    JSON.parse(readFileSync(join(home, name, "new", "estimates.json"), "utf8")).median.point_estimate;
  const [value, descent] = [nanoseconds("move_at"), nanoseconds("descent")];
  rmSync(home, { recursive: true });
  report({
    figure: "Move K, N=60",
    value,
    unit: "ns",
    baseline: ["descent on `u64`", descent],
    inverse: true,
    target: ["≥ 5×", descent >= 5 * value],
  });
}
