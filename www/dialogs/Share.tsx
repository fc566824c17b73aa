import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { currentLink, isLocalAddress } from "../browser/address";
import { tryToCopy } from "../browser/clipboard";
import { shellText } from "../text/shell";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";

export function Share(): JSX.Element {
  const words = shellText();
  const link = useMemo(currentLink, []);
  const copied = useSignal<boolean | null>(null);
  const copyLink = async (): Promise<void> => {
    copied.value = await tryToCopy(link);
  };
  useEffect(() => void copyLink(), []);
  return (
    <Dialog title={words.share}>
      <label class="labelled">
        {words.link}
        <span class="joined">
          <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          <Button label={words.copy} icon="copy" iconOnly onClick={copyLink} />
        </span>
      </label>
      <p role="status">{copied.value !== null && (copied.value ? words.linkCopied : words.copyDenied)}</p>
      {isLocalAddress() && <p class="note">{words.localLink}</p>}
    </Dialog>
  );
}
