import type { Locale } from "../../i18n/locale.ts";
import { WORDING } from "./wording.ts";

/** The engine's fixed sentences, one to a line. Those for a crisis are left out, as she does well to repeat them. */
export function directionsFor(name: string, language: Locale): string {
  const { crisis: _, rules, answer, notReady, notReadyForMore, theirName, ...others } = WORDING[language];
  const fixed = Object.values(others)
    .flatMap((entry): unknown[] => (typeof entry === "object" ? Object.values(entry) : [entry]))
    .filter((entry) => typeof entry === "string");
  return [rules(name), answer(name), notReady(""), notReadyForMore(""), theirName(""), ...fixed].join("\n");
}
