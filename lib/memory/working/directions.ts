import type { Locale } from "../../i18n/locale.ts";
import { REPLY_LENGTHS } from "./length.ts";
import { WORDING } from "./wording.ts";

/** The engine's fixed sentences, one to a line. Those for a crisis are left out, as she does well to repeat them. */
export function directionsFor(name: string, language: Locale): string {
  const { crisis: _, rules, answer, notReady, notReadyForMore, theirName, ...others } = WORDING[language];
  const fixed = Object.values(others)
    .flatMap((entry): unknown[] => (typeof entry === "object" ? Object.values(entry) : [entry]))
    .filter((entry) => typeof entry === "string");
  const byLength = REPLY_LENGTHS.flatMap((length) => [rules(name, length), answer(name, length)]);
  return [
    ...new Set(byLength.flatMap((text) => text.split("\n"))),
    notReady(""),
    notReadyForMore(""),
    theirName(""),
    ...fixed,
  ].join("\n");
}
