// Playwright cannot drive a stock Firefox, and Puppeteer can.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { builtPage, findFirefox } from "../scripts/toolchain/browsers.mjs";

test("in Firefox the page loads, plays, jumps and checks a list", async (context) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  context.after(() => browser.close());
  const [page, thrown] = [await browser.newPage(), []];
  page.on("pageerror", (error) => thrown.push(error.message));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${builtPage}#n=2&view=check`);
  const shown = (id, attribute = "") => page.waitForSelector(`[data-testid=${id}]${attribute}`);
  const enter = async (id, text) => {
    await (await shown(id)).evaluate((box) => [box.focus(), box.select()]);
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };

  await (await shown("play")).click();
  await shown("board", '[data-position="33"]');

  await enter("disks", "10000");
  await enter("jump", "2^9999");
  await shown("board", '[data-move="10000 1 3"]');

  await enter("disks", "2");
  await enter("paste", "1 2\n1 2");
  const verdict = await shown("verdict", "[data-verdict=illegal]");
  assert.match(await verdict.evaluate((box) => box.textContent), /Line 2/);
  assert.deepEqual(thrown, []);
});
