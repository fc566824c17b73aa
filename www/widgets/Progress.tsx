import type { JSX } from "preact";
import { shellText } from "../text/shell";
import { Button } from "./Button";

/** `done` runs from 0 to 1. */
export function Progress({ done, onCancel }: { done: number; onCancel: () => void }): JSX.Element {
  return (
    <div class="row">
      <progress value={done} aria-label={shellText().progress} />
      <Button label={shellText().cancel} onClick={onCancel} />
    </div>
  );
}
