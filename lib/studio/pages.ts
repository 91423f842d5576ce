import type { Locale } from "../i18n/locale.ts";
import { plain } from "../i18n/words.ts";
import type { Draft } from "../persona/draft.ts";
import type { Lore, Page } from "../persona/schema.ts";
import { inBoth } from "./levels.ts";

const NAMED_BY_CHARACTERS = 60;

export const NEW_LORE: Lore = {
  enabled: true,
  constant: false,
  secondaryKeys: [],
  selective: true,
  logic: "any",
  caseSensitive: false,
  wholeWords: true,
  probability: 100,
  order: 100,
  position: "before",
  excludeRecursion: false,
  preventRecursion: false,
};

/** Never one that was used before, or a new page would count as told to those who heard the old one. */
export function newId(kind: "page" | "subject"): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return `${kind}-${high.toString(36)}${low.toString(36)}`;
}

export function blankPage(level: number, subject: string): Page {
  const tags = { en: [], pt: [] };
  return {
    id: newId("page"),
    level,
    type: "personal",
    importance: 0.5,
    subject,
    tags,
    related: [],
    text: inBoth(""),
  };
}

/** Its title, or else how it begins. Empty for a page with neither. */
export function nameOfPage({ title, text }: Page, language: Locale): string {
  const start = (title?.trim() || text[language].trim())
    .slice(0, 2 * NAMED_BY_CHARACTERS)
    .replace(/\s+/g, " ");
  if (start.length <= NAMED_BY_CHARACTERS) return start;
  return `${start.slice(0, NAMED_BY_CHARACTERS).replace(/ \S*$/, "").toWellFormed()}…`;
}

export function changePage(draft: Draft, id: string, change: Partial<Page>): Draft {
  return { ...draft, pages: draft.pages.map((page) => (page.id === id ? { ...page, ...change } : page)) };
}

/** The links to it go too. */
export function removePage(draft: Draft, id: string): Draft {
  const unlinked = (page: Page): Page =>
    page.related.includes(id) ? { ...page, related: page.related.filter((each) => each !== id) } : page;
  return { ...draft, pages: draft.pages.filter((page) => page.id !== id).map(unlinked) };
}

/** The subject of that name, which is added if there is none. */
export function withSubject(draft: Draft, name: string): { draft: Draft; subject: string } {
  const { subjects } = draft.definition;
  const [known] =
    Object.entries(subjects).find(([, { en, pt }]) => [plain(en), plain(pt)].includes(plain(name))) ?? [];
  if (known) return { draft, subject: known };
  const subject = newId("subject");
  const definition = { ...draft.definition, subjects: { ...subjects, [subject]: inBoth(name) } };
  return { draft: { ...draft, definition }, subject };
}

export function pageMatches({ title = "", text, tags }: Page, query: string): boolean {
  const all = plain([title, text.en, text.pt === text.en ? "" : text.pt, ...tags.en, ...tags.pt].join(" "));
  return plain(query)
    .split(" ")
    .every((word) => all.includes(word));
}
