import type { Locale, Localized } from "../../i18n/locale.ts";
import type { Cosines } from "./state.ts";

// The encoder puts unrelated messages closer in Portuguese (median 0.23) than in English (0.12).
const EXCESS: Localized<number> = { en: 0, pt: 0.12 };

/** The cosines as they would be in English, so that one set of weights and thresholds serves both languages. */
export function onOneScale(cosines: Cosines, language: Locale): Cosines {
  const excess = EXCESS[language];
  return new Map([...cosines].map(([id, cosine]) => [id, (cosine - excess) / (1 - excess)]));
}
