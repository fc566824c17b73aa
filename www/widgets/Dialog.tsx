import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { problem } from "../state/messages";
import { dialog } from "../state/settings";
import { shellText } from "../text/shell";
import { Button } from "./Button";

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const shown = element.current;
    shown?.showModal();
    return () => {
      shown?.close();
      if (problem.peek()?.field !== "link") problem.value = null;
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const close = (): void => {
    dialog.value = null;
  };
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={close}
      onPointerDown={(event) => event.target === element.current && close()}
    >
      <div class="dialog-body">
        <div class="row spread">
          <h2 id="dialog-title">{title}</h2>
          <Button label={shellText().close} icon="close" iconOnly class="quiet" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
