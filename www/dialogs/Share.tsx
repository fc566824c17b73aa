import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { currentLink, isLocalAddress } from "../browser/address";
import { tryToCopy } from "../browser/clipboard";
import { lineTooLong, openLine } from "../state/link";
import { handText } from "../text/hand";
import { shellText } from "../text/shell";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { OpenSavedLine, saveLine } from "./Lines";

export function Share(): JSX.Element {
  const words = shellText();
  const line = openLine.value;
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
      {lineTooLong.value && line && (
        <div class="sheet-part">
          <p class="callout">{handText().tooLongForLink}</p>
          <Button label={handText().saveLine} icon="download" onClick={() => saveLine(line)} />
        </div>
      )}
      <OpenSavedLine />
    </Dialog>
  );
}
