import type { Draft } from "../persona/draft.ts";
import { partOfPage } from "./edits.ts";
import { findGateWarnings, type GateWarning } from "./gate-warnings.ts";
import { findGiveaways, type Giveaway } from "./giveaways.ts";

/** `at` is the field to mend. None of them stops a save. */
export type Warning =
  | GateWarning
  | ({ kind: "giveaway" } & Giveaway)
  | { kind: "brokenLink"; at: string; target: string }
  | { kind: "emptyPage" | "noKeys"; at: string }
  | { kind: "emptyLevel"; at: string; level: number };

function findPageWarnings({ pages }: Draft): Warning[] {
  const ids = new Set(pages.map(({ id }) => id));
  return pages.flatMap(({ id, related, text, tags, lore }): Warning[] => {
    const at = partOfPage(id);
    const isEmpty = `${text.en}${text.pt}`.trim() === "";
    const neverFires = lore?.enabled && !lore.constant && tags.en.length + tags.pt.length === 0;
    return [
      ...related
        .filter((target) => !ids.has(target))
        .map((target) => ({ kind: "brokenLink" as const, at: `${at}.related`, target })),
      ...(isEmpty ? [{ kind: "emptyPage" as const, at: `${at}.text` }] : []),
      ...(neverFires ? [{ kind: "noKeys" as const, at: `${at}.tags` }] : []),
    ];
  });
}

/** A persona of one level, such as a plain card, needs no pages. */
function findEmptyLevels({ definition, pages }: Draft): Warning[] {
  if (definition.levels.length === 1) return [];
  const filled = new Set(pages.filter(({ lore }) => lore?.enabled !== false).map(({ level }) => level));
  return definition.levels
    .map((_, index) => ({ kind: "emptyLevel" as const, at: `board.${index + 1}`, level: index + 1 }))
    .filter(({ level }) => !filled.has(level));
}

/** What an author should look at, the gravest first. */
export function findWarnings(draft: Draft): Warning[] {
  return [
    ...findGiveaways(draft).map((giveaway) => ({ kind: "giveaway" as const, ...giveaway })),
    ...findGateWarnings(draft),
    ...findPageWarnings(draft),
    ...findEmptyLevels(draft),
  ];
}
