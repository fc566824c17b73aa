import { notice } from "../state/messages";
import { shellText } from "../text/shell";

/** The old way to copy, which works where the Clipboard API is missing or denied. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "offscreen" });
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function tryToCopy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Copies `text`, and tells the user whether that worked. */
export async function copy(text: string): Promise<void> {
  const copied = await tryToCopy(text);
  notice.value = () => (copied ? shellText().copied : shellText().copyDenied);
}
