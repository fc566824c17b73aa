/// <reference lib="esnext.disposable" />

export type {
  CheckOptions,
  CheckReport,
  HanoiError,
  Index,
  Move,
  Peg,
  PegName,
  Verdict,
} from "../pkg/core.js";
export { Checker, count, parseDisks, parseIndex, Route } from "../pkg/core.js";
