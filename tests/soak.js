// A long run of the random driver: node tests/soak.js [ACTIONS]
// It is outside the test runner, whose record of steps makes each step slower than the last.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/toolchain/browsers.mjs";
import { drive } from "./browser/driver.js";
import { Explorer } from "./browser/explorer.js";

const browser = await chromium.launch(chromiumOptions());
const explorer = new Explorer(await browser.newPage({ locale: "en-US" }));
await drive(explorer, Number(process.argv[2] ?? 50_000), (actions, megabytes) => {
  console.log(`${actions} actions, ${megabytes.toFixed(1)} MB, ${Math.round(process.uptime())} s`);
});
await browser.close();
