// The runner of each language, as one.

import type { Edit, Language, Reply, Report } from "../../runners/protocol";
import { opened, type Runner, trusted } from "../state/runner";
import { RunnerFrame } from "./runner-frame";

const [python, cpp] = [new RunnerFrame(["python.html"]), new RunnerFrame(["cpp.html", "cpp-2.html"])];

/** Java has none: it is run elsewhere, and its recording is played. */
const frameOf = (language?: Language): RunnerFrame | undefined =>
  language && { python, c: cpp, cpp, java: undefined }[language];

function isReport(report: Reply): report is Report {
  const isRecord = /^(texts|events|output)$/.test(report?.kind);
  return isRecord ? "bytes" in report && report.bytes instanceof Uint8Array : !("bytes" in Object(report));
}

export const runner: Runner = {
  load: async (language, onLoading) => frameOf(language)?.load(onLoading),
  async run(job, { signal, onReport }) {
    const frame = frameOf(job.language);
    if (frame)
      return trusted(await frame.perform(job, signal, (reply) => isReport(reply) && onReport(reply)));
    opened.value?.reports.forEach(onReport);
    return trusted(opened.value?.ending ?? { cause: "stopped" });
  },
  async tryAll(trials) {
    const replies = (await frameOf(trials[0]?.language)?.performAside({ trials })) ?? [];
    const runs = replies.flatMap((reply) => (reply.kind === "tried" ? reply.runs : []));
    return runs.slice(0, trials.length).map((reports) => Array.from(reports ?? []).filter(isReport));
  },
  // No code of the user's runs for this, and the runner is as new.
  async editsOf(source, language, errorLine) {
    const replies = (await frameOf(language)?.performAside({ editsOf: source, errorLine })) ?? [];
    const parts = replies.flatMap((reply) => (reply.kind === "output" ? [reply.bytes] : []));
    return JSON.parse((await new Blob(parts as BlobPart[]).text()) || "[]") as Edit[];
  },
};
