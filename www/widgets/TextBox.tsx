import { effect, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isComposing } from "../browser/keys";
import { type Field, problem } from "../state/messages";

interface Props {
  field: Field;
  /** Shown above the box. Without it, the caller labels the box. */
  label?: string;
  text: Signal<string>;
  placeholder?: string;
  onEnter: () => void;
  onEscape?: () => void;
  /** Called when the focus leaves. */
  onLeave?: () => void;
  /** May take pasted text for itself, by returning true. */
  onPaste?: (text: string) => boolean;
}

/** Resets a box as soon as its source changes. A signal effect would wait a frame, and wipe out what was typed. */
export function useReset(text: Signal<string>, source: () => string): void {
  useLayoutEffect(
    () =>
      effect(() => {
        text.value = source();
      }),
    [],
  );
}

/** A one-line box for numbers and positions, which Enter applies. */
export function TextBox(props: Props): JSX.Element {
  const { field, label, text, placeholder, onEnter, onEscape, onLeave, onPaste } = props;
  const refused = problem.value?.field === field;
  const box = (
    <input
      type="text"
      id={field}
      data-testid={field}
      value={text.value}
      placeholder={placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      enterKeyHint="go"
      aria-invalid={refused}
      aria-describedby={refused ? "problem" : undefined}
      onInput={(event) => {
        text.value = event.currentTarget.value;
        if (refused) problem.value = null;
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !isComposing(event)) onEnter();
        if (event.key === "Escape") onEscape?.();
      }}
      onPaste={(event) => onPaste?.(event.clipboardData?.getData("text") ?? "") && event.preventDefault()}
      onBlur={onLeave}
    />
  );
  if (!label) return box;
  return (
    <label class="labelled" for={field}>
      {label}
      {box}
    </label>
  );
}
