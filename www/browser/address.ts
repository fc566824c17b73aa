// Keeps the address bar and the state in step, both ways.

import { computed, effect } from "@preact/signals";
import { fragment, openLink } from "../state/link";
import { problem } from "../state/messages";
import { index, playing } from "../state/player";
import { isBetweenPegs, type Puzzle, puzzle } from "../state/puzzle";
import { dialog } from "../state/settings";
import { afterDrawing } from "./frames";

// Browsers drop or refuse history writes after about 100 in 30 seconds. This allowance stays below that.
const BURST = 30;
const REFILL_MS = 500;
const WHILE_PLAYING_MS = 1000;

let allowance = BURST;
let lastWriteMs = 0;
let timer: number | undefined;

let written: Puzzle | null = null;

/** A puzzle that was set up by hand took work, so Back returns to it. */
function leavesCustomPuzzle(): boolean {
  const wasCustom = written !== null && !isBetweenPegs(written);
  return wasCustom && written !== puzzle.peek() && dialog.peek() !== "setup";
}

function write(): void {
  cancelWrite();
  if (linkRefused.peek()) return;
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - lastWriteMs) / REFILL_MS);
  lastWriteMs = now;
  if (allowance < 1) {
    timer = window.setTimeout(write, (1 - allowance) * REFILL_MS);
  } else if (location.hash === fragment.peek()) {
    written = puzzle.peek();
  } else {
    allowance -= 1;
    history[leavesCustomPuzzle() ? "pushState" : "replaceState"](null, "", fragment.peek());
    written = puzzle.peek();
  }
}

export const currentLink = (): string => new URL(fragment.peek(), location.href).href;

/** Whether the page's address means nothing on another computer. */
export const isLocalAddress = (): boolean =>
  location.protocol === "file:" || /(^|\.)localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(location.hostname);

function cancelWrite(): void {
  clearTimeout(timer);
  timer = undefined;
}

/** A bad link stays in the address bar, to be mended, for as long as its message shows. */
const linkRefused = computed(() => problem.value?.field === "link");

export function followAddress(): void {
  openLink(location.hash, { firstLoad: true });
  addEventListener("hashchange", (event) => {
    written = null;
    openLink(new URL(event.newURL).hash);
  });
  effect(() => {
    if (linkRefused.value) {
      cancelWrite();
    } else if (playing.value) {
      // Only K is watched: the fragment's decimal digits are not worth making for every frame.
      void index.value;
      timer ??= window.setTimeout(write, WHILE_PLAYING_MS);
    } else {
      void fragment.value;
      // The browser takes milliseconds over a new address, so drawing goes first. A hidden tab has no frames.
      if (document.hidden) write();
      else afterDrawing(write);
    }
  });
}
