// Finds and runs programs, without a shell, on any platform.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tools are kept outside the checkout, so that every clone shares them. */
export const toolCache = process.env.HANOI_TOOLS ?? join(homedir(), ".cache", "hanoi-explorer");

/** @param {string} name */
export const executable = (name) => (process.platform === "win32" ? `${name}.exe` : name);

/** @param {string} name */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, executable(name))).find((path) => existsSync(path));
}

/** @param {...string} folders */
export const pathWith = (...folders) => [...folders, process.env.PATH].join(delimiter);

/** @param {string} step */
export const announce = (step) => console.error(`\n▸ ${step}`);

/**
 * Runs a program, and rejects unless it exits with 0. Its output is shown, or returned if `stdio` pipes it.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} options
 * @returns {Promise<string>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, ...options.env };
    const child = spawn(program, args, { cwd: root, stdio: "inherit", ...options, env });
    let output = "";
    child.stdout?.on("data", (chunk) => {
      output += chunk;
    });
    child.on("error", (error) => reject(new Error(`Could not run ${program}: ${error.message}`)));
    child.on("close", (code) =>
      code === 0 ? resolve(output) : reject(new Error(`Failed: ${[program, ...args].join(" ")}`)),
    );
  });
}

/** @type {typeof run} */
export const capture = (program, args, options) =>
  run(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });

/** @param {Promise<unknown>} attempt */
export const succeeds = (attempt) => attempt.then(() => true).catch(() => false);

/**
 * Runs a script's body, and reports a failure in one line.
 * @param {() => Promise<unknown>} body
 */
export function main(body) {
  body().catch((error) => {
    console.error(`\n✗ ${error.message}`);
    process.exit(1);
  });
}
