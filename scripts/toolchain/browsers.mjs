// The browsers that tests and benchmarks drive.

import { existsSync } from "node:fs";
import { runPackage } from "./packages.mjs";
import { announce, findOnPath, run, succeeds } from "./programs.mjs";

export const builtPage = new URL("../../dist/index.html", import.meta.url).href;

const isRoot = process.getuid?.() === 0;

/** @param {(string | undefined)[]} paths */
const firstExisting = (paths) => paths.find((path) => path && existsSync(path));

const findChromium = () =>
  firstExisting([
    process.env.CHROMIUM,
    ...["chromium", "chromium-browser", "google-chrome"].map(findOnPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
  ]);

export const findFirefox = () =>
  firstExisting([
    process.env.FIREFOX,
    ...["firefox-esr", "firefox"].map(findOnPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    `${process.env.ProgramFiles}\\Mozilla Firefox\\firefox.exe`,
  ]);

/** With no `executablePath`, Playwright uses the Chromium that it downloaded. */
export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

/** @param {string[]} packages */
async function installWithApt(packages) {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update", "-qq"], { env });
  await run("apt-get", ["install", "-y", "-qq", ...packages], { env });
}

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return;
  announce("Installing Chromium");
  const installed =
    (isRoot && findOnPath("apt-get") && (await succeeds(installWithApt(["chromium", "fonts-noto-cjk"])))) ||
    (await succeeds(runPackage("@playwright/test", "playwright", ["install", "chromium"])));
  if (!installed) throw new Error("Install Chromium or Chrome, or set CHROMIUM to its path.");
}

export async function ensureFirefox() {
  if (findFirefox()) return;
  announce("Installing Firefox");
  const installed = isRoot && findOnPath("apt-get") && (await succeeds(installWithApt(["firefox-esr"])));
  if (!installed) throw new Error("Install Firefox, or set FIREFOX to its path.");
}
