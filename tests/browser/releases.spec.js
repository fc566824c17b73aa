// What users stored with a release must open in every later one. The fixture is never edited.

import { readFileSync } from "node:fs";
import { expect, test } from "./explorer.js";

const release = JSON.parse(readFileSync(new URL("../data/release-1.json", import.meta.url)));

test("links of format 1 open", async ({ explorer, page }) => {
  for (const { link, index, position, view } of release.links) {
    await explorer.open(link.slice(1));
    expect(await explorer.state()).toMatchObject({ index, position });
    const tabs = page.getByRole("tab", { selected: true });
    expect(await tabs.evaluateAll((all) => all.map(({ id }) => id))).toEqual(view ? [`tab-${view}`] : []);
    await expect(explorer.error).toBeEmpty();
  }
});

test("settings and side lines of format 1 open", async ({ explorer, page }) => {
  await explorer.open();
  await page.evaluate((storage) => {
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, JSON.stringify(value));
  }, release.storage);
  await explorer.open("view=recursion");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("radio", { name: "Java" })).toBeChecked();
  await explorer.press("내가 둔 수순");
  await page.getByRole("button", { name: "1→2 1→3" }).click();
  await explorer.expectPosition("132");
  await explorer.open(release.keptLink.slice(1));
  await explorer.expectPosition("132");
});

test("a saved side line of format 1 opens", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.press("Share");
  const file = { name: "line.txt", mimeType: "text/plain", buffer: Buffer.from(release.savedLine) };
  await page.getByLabel("Open a saved line").setInputFiles(file);
  await explorer.expectPosition("132");
});
