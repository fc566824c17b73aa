import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  options: readonly T[];
  chosen: T | null;
  name?: (option: T) => string;
  onChoose: (option: T) => void;
}

/** A row of options of which one is chosen. */
export function Choice<T>({ label, options, chosen, name = String, onChoose }: Props<T>): JSX.Element {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === chosen} onChange={() => onChoose(option)} />
          <span>{name(option)}</span>
        </label>
      ))}
    </div>
  );
}
