import { language } from "../state/settings";

/**
 * One part of the page's words, in both languages. The types make sure that nothing is left untranslated.
 *
 * A Korean particle depends on how the word before it sounds, so the Korean text puts a counter (번, 개, 번째)
 * between every number and its particle.
 */
export const bilingual =
  <Words>(en: Words, ko: NoInfer<Words>): (() => Words) =>
  () =>
    language.value === "ko" ? ko : en;
