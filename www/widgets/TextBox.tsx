import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { isComposing } from "../browser/keys";
import { type Field, problem } from "../state/messages";

interface Props {
  field: Field;
  /** Where several boxes share a field. */
  id?: string;
  /** Shown above the box. Without it, the caller labels the box. */
  label?: string;
  text: Signal<string>;
  placeholder?: string;
  onEnter: () => void;
  onEscape?: () => void;
  /** Called when the focus leaves. */
  onLeave?: () => void;
  onPasted?: () => void;
}

/** A one-line box for numbers and positions, which Enter applies. */
export function TextBox(props: Props): JSX.Element {
  const { field, id = field, label, text, placeholder, onEnter, onEscape, onLeave, onPasted } = props;
  const refused = problem.value?.field === field;
  const box = (
    <input
      type="text"
      id={id}
      data-testid={id}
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
        if (event.inputType === "insertFromPaste") onPasted?.();
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !isComposing(event)) onEnter();
        if (event.key === "Escape") onEscape?.();
      }}
      onBlur={onLeave}
    />
  );
  if (!label) return box;
  return (
    <label class="labelled" for={id}>
      {label}
      {box}
    </label>
  );
}
