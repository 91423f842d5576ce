import { LOCALES, type Locale, type Localized } from "../../i18n/locale.ts";
import type { OpenPage } from "../../persona/store.ts";
import { keySet, keysOf } from "./keys.ts";

type Told = Pick<OpenPage, "text" | "tags">;

// Any answer on the subject has its tags and some everyday words, so those prove little.
const TAG_WEIGHT = 0.5;
const LIGHT_WEIGHT = 0.25;
const MIN_EVIDENCE = 2.5;
// A long reply meets a few of any page's words by chance.
const MIN_SHARE = 0.25;

function weightsOf(text: string, page: Told, known: Set<string>, language: Locale): Map<string, number> {
  const tags = keySet(keysOf(page.tags[language].join(" "), language));
  return new Map(
    keysOf(text, language)
      .filter(({ key, isFunction }) => !isFunction && !known.has(key))
      .map(({ key, isLight }) => [key, isLight ? LIGHT_WEIGHT : tags.has(key) ? TAG_WEIGHT : 1]),
  );
}

/** How much the words of `text` weigh, and how much of that is in `other` too. */
function overlap(text: Map<string, number>, other: Set<string>): { shared: number; all: number } {
  let [shared, all] = [0, 0];
  for (const [key, weight] of text) {
    all += weight;
    if (other.has(key)) shared += weight;
  }
  return { shared, all };
}

/** Being offered a page is not telling it. Her reply has to use words that she could have had only from it. */
export function retells(reply: string, page: Told, knownAnyway: Localized): boolean {
  // A small model may answer in the other language.
  return LOCALES.some((language) => {
    const known = keySet(keysOf(knownAnyway[language], language));
    const inPage = keySet(keysOf(page.text[language], language));
    const { shared, all } = overlap(weightsOf(reply, page, known, language), inPage);
    return shared >= MIN_EVIDENCE && shared >= MIN_SHARE * all;
  });
}

/** How much of a page her replies have covered, from 0 to 1. */
export function shareTold(replies: string[], page: Told, language: Locale): number {
  const said = keySet(keysOf(replies.join(" "), language));
  const { shared, all } = overlap(weightsOf(page.text[language], page, new Set(), language), said);
  return all > 0 ? shared / all : 1;
}
