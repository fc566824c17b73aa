// Makes the README's picture from the built page: node scripts/picture.mjs

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { builtPage, chromiumOptions } from "./toolchain/browsers.mjs";
import { root } from "./toolchain/programs.mjs";

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
await page.goto(`${builtPage}#n=64&k=2^63+173`);
await page.waitForTimeout(1000);
await page.screenshot({ path: join(root, "docs", "explorer.png") });
await browser.close();
