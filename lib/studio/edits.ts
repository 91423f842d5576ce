import type { Draft } from "../persona/draft.ts";
import type { Gate, Page } from "../persona/schema.ts";

// A draft is saved, backed up and merged by its parts: each field of the definition, and each page. So a save
// carries only what changed, and a field that no form shows is never touched.

/** `part` is a field's name, or "page:" and an id. With no `value`, the part is removed. */
export type Change = { part: string; value?: unknown };

/** `was` is the value that the author started from. */
export type Edit = Change & { was?: unknown };

const PAGE = "page:";

export const partOfPage = (id: string): string => PAGE + id;

export const pageIdOf = (part: string): string | null =>
  part.startsWith(PAGE) ? part.slice(PAGE.length) : null;

/** Whatever the order of keys, which Postgres does not keep. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return [...left.keys(), ...right.keys()].every((key) => isSame(left.get(key), right.get(key)));
}

/** Levels and their gates are one part, since there must be one gate for each level after the first. */
function partsOf({ definition, pages }: Draft): Map<string, unknown> {
  const { gates, ...progression } = definition.progression;
  return new Map<string, unknown>([
    ...Object.entries({ ...definition, progression, levels: { levels: definition.levels, gates } }),
    ...pages.map((page) => [partOfPage(page.id), page] as const),
  ]);
}

export function editsBetween(before: Draft, after: Draft): Edit[] {
  const [old, now] = [partsOf(before), partsOf(after)];
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((part) => ({ part, was: old.get(part), value: now.get(part) }))
    .filter(({ was, value }) => !isSame(was, value));
}

/** It checks nothing: the changes of a request must go through `checkDraft` afterwards. */
export function withChanges(draft: Draft, changes: Change[]): Draft {
  const parts = partsOf(draft);
  for (const { part, value } of changes) {
    if (value === undefined) parts.delete(part);
    else parts.set(part, value);
  }
  const fields = Object.fromEntries([...parts].filter(([part]) => pageIdOf(part) === null));
  const { levels, gates } = (fields.levels ?? {}) as { levels?: unknown; gates?: Gate[] };
  return {
    definition: { ...fields, levels, progression: { ...(fields.progression as object), gates } },
    pages: [...parts].flatMap(([part, page]) => (pageIdOf(part) === null ? [] : [page as Page])),
  } as Draft;
}

/** One tab may have removed the level or the subject that the other's page is in. */
function mended({ definition, pages }: Draft): Draft {
  const top = definition.levels.length;
  const lost = pages.filter(({ subject }) => !Object.hasOwn(definition.subjects, subject));
  const { romance } = definition;
  return {
    definition: {
      ...definition,
      subjects: {
        ...definition.subjects,
        ...Object.fromEntries(lost.map(({ subject }) => [subject, { en: subject, pt: subject }])),
      },
      ...(romance && { romance: { ...romance, fromLevel: Math.min(romance.fromLevel, top) } }),
    },
    pages: pages.map((page) => (page.level > top ? { ...page, level: top } : page)),
  };
}

/** Puts edits on a later version. Where that changed the same part, the edit wins and `clashes` has what it replaced. */
export function rebase(edits: Edit[], latest: Draft): { draft: Draft; clashes: Change[] } {
  const theirs = partsOf(latest);
  const clashes = edits
    .filter(({ part, was, value }) => !isSame(theirs.get(part), was) && !isSame(theirs.get(part), value))
    .map(({ part }) => ({ part, value: theirs.get(part) }));
  return { draft: mended(withChanges(latest, edits)), clashes };
}
