// What the page has to tell the user. Each message is a function, so that it follows a change of language.

import { signal } from "@preact/signals";
import { attempt } from "../core";
import { describeFault } from "../text/faults";

export type Wording = () => string;

/** Where a problem is shown. */
export type Field =
  | "disks"
  | "jump"
  | "link"
  | "range-first"
  | "range-last"
  | "board"
  | "from"
  | "to"
  | "travel"
  | "file"
  | "paste";

/** The one input that stands refused. */
export const problem = signal<{ field: Field; wording: Wording } | null>(null);

/** A passing confirmation. */
export const notice = signal<Wording | null>(null);

/** Applies a field's input, or shows why the core refused it. */
export function submit(field: Field, apply: () => void, explain = (cause: string) => cause): boolean {
  const { fault } = attempt(apply);
  problem.value = fault ? { field, wording: () => explain(describeFault(fault)) } : null;
  return !fault;
}
