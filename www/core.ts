// The Rust core, as the page sees it.

import type { Fault, HanoiError, Peg } from "../pkg/core";
import { initSync } from "../pkg/core";
import gzipped from "../pkg/wasm-gzip";

export * from "../pkg/core";

export const MAX_PAGE_DISKS = 10_000;
export const PEGS: readonly Peg[] = [1, 2, 3];

export async function loadCore(): Promise<void> {
  const bytes = Uint8Array.from(atob(gzipped), (byte) => byte.charCodeAt(0));
  const wasm = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await WebAssembly.compile(await new Response(wasm).arrayBuffer()) });
}

export type Outcome<T> = { value: T; fault?: undefined } | { fault: Fault };

/** Turns the core's refusal into a value. Anything else that is thrown is a bug, and stays thrown. */
export function attempt<T>(call: () => T): Outcome<T> {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof Error && error.name === "HanoiError") return { fault: error as HanoiError };
    throw error;
  }
}

/** Reads a position, which lists the largest disk first. */
export const pegOf = (position: string, disk: number): Peg =>
  (position.charCodeAt(position.length - disk) - 48) as Peg;
