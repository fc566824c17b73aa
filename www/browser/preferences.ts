// Settings come from the browser and from earlier visits, and go to the document and to storage.

import { effect, signal } from "@preact/signals";
import {
  browserLanguage,
  CODE_LANGUAGES,
  type CodeLanguage,
  chosenLanguage,
  chosenTheme,
  codeLanguage,
  LANGUAGES,
  type Language,
  language,
  oneOf,
  reducedMotion,
  systemTheme,
  THEMES,
  theme,
} from "../state/settings";
import { shellText } from "../text/shell";
import { load, save } from "./storage";

export const pixelRatio = signal(1);

/** The colours of the style sheet, for the canvases. */
export const palette = signal(readPalette());
export type Palette = ReturnType<typeof readPalette>;

function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(`--${name}`);
  return {
    surface: read("surface"),
    text: read("text"),
    muted: read("muted"),
    line: read("line"),
    wood: read("wood"),
    accent: read("accent"),
    accentSoft: read("accent-soft"),
    onAccent: read("on-accent"),
    sideLine: read("side-line"),
    good: read("good"),
    bad: read("bad"),
    font: read("font"),
  };
}

function watch(query: string, apply: (matches: boolean) => void): void {
  const media = matchMedia(query);
  apply(media.matches);
  media.addEventListener("change", () => apply(media.matches));
}

function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
    once: true,
  });
}

const remember = (setting: Record<string, unknown>): boolean =>
  save("settings", { ...load("settings"), ...setting });

export function chooseCodeLanguage(next: CodeLanguage): void {
  codeLanguage.value = next;
  remember({ codeLanguage: next });
}

export function toggleLanguage(): void {
  const next: Language = language.value === "en" ? "ko" : "en";
  chosenLanguage.value = next;
  remember({ language: next });
}

export function toggleTheme(): void {
  const next = theme.value === "light" ? "dark" : "light";
  // Choosing what the system has goes back to following the system.
  chosenTheme.value = next === systemTheme.value ? null : next;
  remember({ theme: chosenTheme.value });
}

export function followPreferences(): void {
  const stored = load("settings");
  chosenLanguage.value = oneOf(LANGUAGES, stored.language) ?? null;
  chosenTheme.value = oneOf(THEMES, stored.theme) ?? null;
  codeLanguage.value = oneOf(CODE_LANGUAGES, stored.codeLanguage) ?? codeLanguage.value;
  const spoken = navigator.languages.map((tag) => oneOf(LANGUAGES, tag.split("-")[0]));
  browserLanguage.value = spoken.find(Boolean) ?? "en";

  watch("(prefers-color-scheme: dark)", (dark) => {
    systemTheme.value = dark ? "dark" : "light";
  });
  watch("(prefers-reduced-motion: reduce)", (reduce) => {
    reducedMotion.value = reduce;
  });
  watchPixelRatio();

  effect(() => {
    document.documentElement.dataset.theme = theme.value;
    palette.value = readPalette();
  });
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = shellText().title;
  });
}
