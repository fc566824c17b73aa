import type { Listing } from "../core";

/** The page answers input between slices of work of this length. */
const SLICE_MS = 10;

/** Lets the browser handle input and paint. Unlike a timer, a message is not slowed down in a hidden tab. */
export const breathe = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export interface Job {
  signal: AbortSignal;
  /** Called with a fraction from 0 to 1. */
  onProgress: (done: number) => void;
}

/** All of a listing's text, or null if the job was cancelled. It uses the listing up. */
export async function collect(listing: Listing, job?: Job): Promise<Blob | null> {
  const total = listing.movesLeft;
  const parts: Blob[] = [];
  // A solution repeats itself, and equal chunks can share their memory. Browsers fail to save much over 500 MB.
  const distinct = new Map<string, Blob>();
  let sliceStart = performance.now();
  for (let chunk = listing.nextChunk(); chunk && !job?.signal.aborted; chunk = listing.nextChunk()) {
    const text = new TextDecoder().decode(chunk);
    const part = distinct.get(text) ?? new Blob([chunk]);
    distinct.set(text, part);
    parts.push(part);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    job?.onProgress(1 - listing.movesLeft / total);
    await breathe();
    sliceStart = performance.now();
  }
  listing.free();
  return job?.signal.aborted ? null : new Blob(parts);
}

export function saveAs(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser needs the address until it has started to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
