// The presentation view asks for the whole screen, and works in the window where that is refused.

import { presentation, view } from "../state/settings";

const ignore = (): void => {};

export function stopPresenting(): void {
  presentation.value = null;
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
}

export function togglePresenting(): void {
  if (presentation.value) {
    stopPresenting();
  } else {
    presentation.value = { showsCode: view.value === "recursion" };
    document.documentElement.requestFullscreen?.().catch(ignore);
  }
}

export function followFullScreen(): void {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) presentation.value = null;
  });
}
