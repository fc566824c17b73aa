// What runs programs, and whether it is busy. It does one thing at a time: a run, a judging, or a class's marks.

import { batch, computed } from "@preact/signals";
import {
  CAUSES,
  CAUTIONS,
  type Edit,
  type Ending,
  type Job,
  type Language,
  type Report,
  type Trial,
} from "../../runners/protocol";
import type { Recording } from "../core";
import { owned } from "../signals";
import { codeText } from "../text/code";
import { borrow } from "./drafts";
import { chooseLanguage, language } from "./language";
import { dismiss, refuse } from "./messages";
import type { Recorded } from "./recorded";
import { oneOf } from "./settings";
import { isWithinLimit, refuseLongSource, setEditing, setInput, source } from "./source";

export interface Listener {
  /** Aborting it ends the job, as "stopped". */
  signal: AbortSignal;
  onReport: (report: Report) => void;
}

/** It knows the languages, and nothing of the puzzle. All of it rejects with `Unavailable` where it cannot be had. */
export interface Runner {
  /** `onLoading` is given the fraction that has arrived. */
  load: (language: Language, onLoading: (done: number) => void) => Promise<void>;
  run: (job: Job, listener: Listener) => Promise<Ending>;
  /** What each reported. There are fewer where one of them ended the runner. */
  tryAll: (trials: Trial[]) => Promise<Report[][]>;
  editsOf: (source: string, language: Language, errorLine?: number | null) => Promise<Edit[]>;
}

export const hasFailed = ({ cause }: Ending): boolean => cause !== "finished" && cause !== "exit";

export function record(recording: Recording, report: Report): void {
  if ("bytes" in report) recording[report.kind](report.bytes);
  if (report.kind === "cut") recording.cut();
}

export const LONGEST_TEXT = 4000;

/** What is sound of an ending that a frame or a file gave. */
export function trusted({ cause, line, message, stderr, offer, cautions }: Ending): Ending {
  const text = (given: unknown) => (typeof given === "string" ? given.slice(0, LONGEST_TEXT) : undefined);
  const given = Array.isArray(cautions) ? cautions : [];
  return {
    cause: oneOf(CAUSES, cause) ?? "crash",
    line: Number.isInteger(line) ? line : undefined,
    message: text(message),
    stderr: text(stderr),
    offer: text(offer),
    cautions: CAUTIONS.flatMap(
      (code) => given.find((one) => one?.code === code && Number.isInteger(one.line)) ?? [],
    ),
  };
}

const [recorded, setRecorded] = owned<Recorded | null>(null);

/** The recording that was opened, while the editor holds its source. Running the program plays it. */
export const opened = computed(() => (recorded.value?.source === source.value ? recorded.value : null));

/** Says whether it could. */
export function openRecorded(next: Recorded): boolean {
  if (!isWithinLimit(next.source)) refuseLongSource();
  else
    batch(() => {
      borrow(next.source);
      chooseLanguage(next.language);
      setInput(next.input);
      setRecorded({ ...next, source: source.value });
    });
  return isWithinLimit(next.source);
}

/** The language whose runner could not be had, the last time that it was wanted. */
const [lacking, setLacking] = owned<Language | null>(null);

export { lacking };

/** With no message, the file is missing, or is of another version. */
export class Unavailable extends Error {}

export interface Activity {
  purpose: "run" | "judge" | "class";
  language: Language;
  stage: "loading" | "starting" | "compiling" | "running" | "examining";
  /** From 0 to 1, where that is known. */
  done?: number;
}

const [activity, setActivity] = owned<Activity | null>(null);

export { activity };

let current: AbortController | null = null;

export const stop = (): void => current?.abort();

export interface Work {
  signal: AbortSignal;
  /** Whether other work has begun since. Its result is then not wanted. */
  isReplaced: () => boolean;
  show: (stage: Activity["stage"], done?: number) => void;
  /** Gets the runner of a language ready, unless the work is stopped first. */
  load: (language: Language) => Promise<unknown>;
}

/** Says why not, where the source cannot be run. */
function isRunnable(text: string): boolean {
  if (!isWithinLimit(text)) refuseLongSource();
  else if (text.trim() === "") refuse("code", () => codeText().empty);
  else if (language.value === "java" && !opened.value) refuse("code", () => codeText().recorder.first);
  else return true;
  return false;
}

export const whyUnavailable = ({ message }: Unavailable, own: Language): string =>
  message ? codeText().cannotStart(own, message) : codeText().missing(own);

/** Ends whatever is under way, and does `task`. */
export async function occupy(
  runner: Runner,
  purpose: Activity["purpose"],
  task: (work: Work) => Promise<void>,
): Promise<void> {
  stop();
  const own = new AbortController();
  current = own;
  let written = language.value;
  const isReplaced = (): boolean => current !== own;
  const show: Work["show"] = (stage, done) => {
    if (!isReplaced()) setActivity({ purpose, language: written, stage, done });
  };
  const stopped = new Promise((resolve) => own.signal.addEventListener("abort", resolve));
  const onLoading = (done: number): unknown =>
    own.signal.aborted || (done < 1 ? show("loading", done) : show("starting"));
  const load: Work["load"] = (next) => {
    written = next;
    return Promise.race([runner.load(next, onLoading), stopped]);
  };
  batch(() => {
    dismiss();
    setLacking(null);
    show("starting");
  });
  try {
    await task({ signal: own.signal, isReplaced, show, load });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    setLacking(written);
    refuse("code", () => whyUnavailable(error, written));
  } finally {
    if (!isReplaced()) setActivity(null);
  }
}

/** The same, with the editor's source as it is now. */
export async function begin(
  runner: Runner,
  purpose: Activity["purpose"],
  task: (text: string, work: Work & { language: Language }) => Promise<void>,
): Promise<void> {
  setEditing(false);
  const [text, written] = [source.value, language.value];
  if (!isRunnable(text)) return;
  await occupy(runner, purpose, async (work) => {
    await work.load(written);
    if (!work.signal.aborted) await task(text, { ...work, language: written });
  });
}
