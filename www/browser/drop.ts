// A file dropped anywhere on the page is a list to check. Left to the browser, it would replace the page.

import { openListFile } from "../state/check";
import { dialog, view } from "../state/settings";

export function acceptDroppedLists(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || (event.target instanceof Element && event.target.matches("dialog input"))) return;
    event.preventDefault();
    dialog.value = null;
    view.value = "check";
    void openListFile(file);
  });
}
