import type { Locale } from "../../i18n/locale.ts";
import type { Role } from "../../persona/role.ts";
import { wordingFor } from "./gendered.ts";
import { REPLY_LENGTHS } from "./length.ts";
import { materialDirections } from "./material.ts";

/** The engine's fixed sentences, one to a line. Those for a crisis are left out, as she does well to repeat them. */
export function directionsFor(name: string, language: Locale, role: Role = {}): string {
  const {
    crisis: _,
    rules,
    answer,
    notReady,
    notReadyForMore,
    theirName,
    ...others
  } = wordingFor(role, language);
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
    ...(role.material ? materialDirections(language) : []),
  ].join("\n");
}
