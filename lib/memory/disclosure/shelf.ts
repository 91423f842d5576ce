import type { Locale } from "../../i18n/locale.ts";
import type { LockedPage, OpenPage } from "../../persona/store.ts";
import { type Key, keySet, keysOf } from "./keys.ts";

/** `tags` are those of one word: "dad relationship" does not answer a question on relationships. */
export type OpenEntry = { page: OpenPage; tags: Set<string>; text: Set<string>; fields: Set<string> };

export type LockedEntry = { page: LockedPage; tags: Key[][] };

/** Her pages at one level and in one language, as words to compare a question with. It never leaves the process. */
export type Shelf = {
  open: OpenEntry[];
  locked: LockedEntry[];
  /** What she says of herself to anyone. */
  identity: Set<string>;
  /** The people and animals that open pages name. */
  names: Set<string>;
  /** One-word tags that several locked pages share: the people and things that her story turns on. */
  recurring: Set<string>;
};

const NAME = /(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu;

function repeated(all: string[]): Set<string> {
  const groups = Map.groupBy(all, (each) => each);
  return new Set([...groups].flatMap(([each, { length }]) => (length > 1 ? [each] : [])));
}

export function shelve(open: OpenPage[], locked: LockedPage[], identity: string, language: Locale): Shelf {
  const keys = (text: string): Set<string> => keySet(keysOf(text, language));
  const entries = open.map((page) => ({
    page,
    tags: keys(page.tags[language].filter((tag) => !tag.includes(" ")).join(" ")),
    text: keys(page.text[language]),
    // Stems run together ("animal", "anime"), so one tag does not make a field.
    fields: repeated(keysOf(page.tags[language].join(" "), language).flatMap(({ fields }) => fields)),
  }));
  const names = entries.flatMap(({ page, tags }) => [
    ...keys(page.text[language].match(NAME)?.join(" ") ?? "").intersection(tags),
  ]);
  const shut = locked.map((page) => ({
    page,
    tags: page.tags[language].map((tag) => keysOf(tag, language)),
  }));
  const words = shut.flatMap(({ tags }) => [...keySet(tags.filter(({ length }) => length === 1).flat())]);
  return {
    open: entries,
    locked: shut,
    recurring: repeated(words),
    identity: keys(identity),
    names: new Set(names),
  };
}
