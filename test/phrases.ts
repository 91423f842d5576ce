import { words } from "../lib/i18n/words.ts";

const LENGTH = 6;

/** Every run of six words, which is how a piece of a page is recognised in other text. */
export function phrasesOf(text) {
  const all = words(text);
  return new Set(all.slice(LENGTH - 1).map((_, start) => all.slice(start, start + LENGTH).join(" ")));
}

/** The ids of the pages that a text has any piece of, in either language. */
export function pagesIn(text, pages) {
  const phrases = phrasesOf(text.replaceAll("\\n", " "));
  return pages
    .filter((page) => !phrasesOf(`${page.text.en} ${page.text.pt}`).isDisjointFrom(phrases))
    .map((page) => page.id);
}
