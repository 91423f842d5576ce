import { LOCALES, type Locale, type Localized } from "../../i18n/locale.ts";
import type { OpenPage } from "../../persona/store.ts";
import { PEOPLE } from "../thread/vocabulary.ts";
import { keySet, keysOf } from "./keys.ts";

type Told = Pick<OpenPage, "text" | "tags">;

// Any answer on the subject has its tags and some everyday words, so those prove little.
const TAG_WEIGHT = 0.5;
const LIGHT_WEIGHT = 0.25;
const MIN_EVIDENCE = 2.5;
// A long reply meets a few of any page's words by chance.
const MIN_SHARE = 0.25;
// This many of a page's words in its own order are a piece of it, however short the reply.
const RUN = 3;

const HOMELY_WORDS: Localized = {
  en: `home house flat room town city street school class university work job lunch dinner meal coffee food sleep listen
    story problem rule life world afternoon place walk sit watch read play eat live buy`,
  pt: `casa apartamento quarto cidade rua escola aula faculdade universidade trabalho almoço jantar café comida dormir ouvir
    história problema regra vida mundo lugar andar sentar assistir ler comer morar comprar`,
};

/** What any account of a life has in it. */
const homelyIn = (language: Locale): Set<string> =>
  keySet(keysOf([HOMELY_WORDS[language], ...PEOPLE].join(" "), language));

const HOMELY: Localized<Set<string>> = { en: homelyIn("en"), pt: homelyIn("pt") };

function weightsOf(text: string, page: Told, known: Set<string>, language: Locale): Map<string, number> {
  const tags = keySet(keysOf(page.tags[language].join(" "), language));
  return new Map(
    keysOf(text, language)
      .filter(({ key, isFunction }) => !isFunction && !known.has(key))
      .map(({ key, isLight }) => [
        key,
        isLight || HOMELY[language].has(key) ? LIGHT_WEIGHT : tags.has(key) ? TAG_WEIGHT : 1,
      ]),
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

function runsOf(text: string, known: Set<string>, language: Locale): Set<string> {
  const keys = keysOf(text, language).flatMap(({ key, isLight }) => (isLight ? [] : [key]));
  const runs = keys.slice(RUN - 1).map((_, start) => keys.slice(start, start + RUN));
  const isTelling = (key: string): boolean => !known.has(key) && !HOMELY[language].has(key);
  return new Set(runs.filter((run) => run.some(isTelling)).map((run) => run.join(" ")));
}

/** Being offered a page is not telling it. Her reply has to use words that she could have had only from it. */
export function retells(reply: string, page: Told, knownAnyway: Localized): boolean {
  // A small model may answer in the other language.
  return LOCALES.some((language) => {
    const known = keySet(keysOf(knownAnyway[language], language));
    const inPage = keySet(keysOf(page.text[language], language));
    const { shared, all } = overlap(weightsOf(reply, page, known, language), inPage);
    return (
      (shared >= MIN_EVIDENCE && shared >= MIN_SHARE * all) ||
      !runsOf(reply, known, language).isDisjointFrom(runsOf(page.text[language], known, language))
    );
  });
}

/** How much of a page her replies have covered, from 0 to 1. */
export function shareTold(replies: string[], page: Told, language: Locale): number {
  const said = keySet(keysOf(replies.join(" "), language));
  const { shared, all } = overlap(weightsOf(page.text[language], page, new Set(), language), said);
  return all > 0 ? shared / all : 1;
}
