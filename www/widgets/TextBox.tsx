import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { isComposing } from "../browser/keys";
import { type Field, problem } from "../state/messages";

interface Props {
  field: Field;
  text: Signal<string>;
  placeholder?: string;
  onEnter: () => void;
  /** Called when the focus leaves. */
  onLeave?: () => void;
}

/** A one-line box for numbers and positions, which Enter applies. */
export function TextBox({ field, text, placeholder, onEnter, onLeave }: Props): JSX.Element {
  const refused = problem.value?.field === field;
  return (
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
      onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && onEnter()}
      onBlur={onLeave}
    />
  );
}
