import type { ComponentChildren, JSX } from "preact";
import { copy } from "../browser/clipboard";
import { shellText } from "../text/shell";
import { Button } from "./Button";

interface Props {
  title: string;
  text: string;
  /** A shorter form of it, for the screen. */
  shown?: string;
  /** Where `text` is only the start of something longer, this copies all of it. */
  onCopy?: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Exact text under a title, with a button that copies it. */
export function Excerpt({
  title,
  text,
  shown = text,
  onCopy = () => copy(text),
  children,
}: Props): JSX.Element {
  return (
    <figure class="excerpt" aria-label={title}>
      <figcaption class="row">
        <span>{title}</span>
        <Button label={shellText().copy} icon="copy" class="quiet small" onClick={onCopy} />
        {children}
      </figcaption>
      <pre>{shown.trimEnd()}</pre>
    </figure>
  );
}
