/// <reference lib="esnext.disposable" />

export type { HanoiError, Index, Move, Peg, PegName } from "../pkg/core.js";
export { count, parseDisks, parseIndex, Route } from "../pkg/core.js";
