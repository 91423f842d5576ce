import { LOCALES, type Locale, type Localized } from "../../i18n/locale.ts";
import type { OpenPage } from "../../persona/store.ts";
import { MONTHS, PEOPLE } from "../thread/vocabulary.ts";
import { keySet, keysOf } from "./keys.ts";

type Told = Pick<OpenPage, "text" | "tags">;

// Any answer on the subject has its tags and some everyday words, so those prove little.
const TAG_WEIGHT = 0.5;
const COMMON_WEIGHT = 0.25;
// However many of them there are: a list of common things is not a story.
const MAX_COMMON = 1;
const MIN_EVIDENCE = 2.5;
// A long reply meets a few of any page's words by chance.
const MIN_SHARE = 0.25;
// Two of a page's words in its own order ("cutting table") are seldom chance.
const PAIR_WEIGHT = { telling: 1, common: 0.5 };

const HOMELY_WORDS: Localized = {
  en: `home house flat room town city street school class university work job lunch dinner meal coffee food sleep listen
    story problem rule life world afternoon place walk sit watch read play eat live buy
    centre center shop yard sun shade sea road`,
  pt: `casa apartamento quarto cidade rua escola aula faculdade universidade trabalho almoço jantar café comida dormir ouvir
    história problema regra vida mundo lugar andar sentar assistir ler comer morar comprar
    centro loja quintal sombra água`,
};

/** What any account of a life has in it. */
const homelyIn = (language: Locale): Set<string> =>
  keySet(keysOf([HOMELY_WORDS[language], ...PEOPLE, ...MONTHS].join(" "), language));

const HOMELY: Localized<Set<string>> = { en: homelyIn("en"), pt: homelyIn("pt") };

function weightsOf(text: string, page: Told, known: Set<string>, language: Locale): Map<string, number> {
  const tags = keySet(keysOf(page.tags[language].join(" "), language));
  return new Map(
    keysOf(text, language)
      .filter(({ key, isFunction }) => !isFunction && !known.has(key))
      .map(({ key, isLight, fields }) => [
        key,
        isLight || fields.length > 0 || HOMELY[language].has(key)
          ? COMMON_WEIGHT
          : tags.has(key)
            ? TAG_WEIGHT
            : 1,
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

/** Each two of the weighed words that stand side by side in `text`, small words apart. */
function pairsOf(text: string, weights: Map<string, number>, language: Locale): Map<string, number> {
  const keys = keysOf(text, language).flatMap(({ key, isLight }) => (isLight ? [] : [key]));
  return new Map(
    keys
      .slice(1)
      .map((_, start) => keys.slice(start, start + 2))
      .filter((pair) => pair.every((key) => weights.has(key)))
      .map((pair) => {
        const isCommon = pair.every((key) => weights.get(key) === COMMON_WEIGHT);
        return [pair.join(" "), isCommon ? PAIR_WEIGHT.common : PAIR_WEIGHT.telling];
      }),
  );
}

/** Being offered a page is not telling it. Her reply has to use words that she could have had only from it. */
export function retells(reply: string, page: Told, knownAnyway: Localized): boolean {
  // A small model may answer in the other language.
  return LOCALES.some((language) => {
    const known = keySet(keysOf(knownAnyway[language], language));
    const inPage = keySet(keysOf(page.text[language], language));
    const weights = weightsOf(reply, page, known, language);
    const words = overlap(weights, inPage);
    const common = overlap(new Map([...weights].filter(([, weight]) => weight === COMMON_WEIGHT)), inPage);
    const pagePairs = new Set(pairsOf(page.text[language], weights, language).keys());
    const pairs = overlap(pairsOf(reply, weights, language), pagePairs);
    const evidence = words.shared - Math.max(0, common.shared - MAX_COMMON) + pairs.shared;
    return evidence >= MIN_EVIDENCE && evidence >= MIN_SHARE * words.all;
  });
}

/** How much of a page her replies have covered, from 0 to 1. */
export function shareTold(replies: string[], page: Told, language: Locale): number {
  const said = keySet(keysOf(replies.join(" "), language));
  const { shared, all } = overlap(weightsOf(page.text[language], page, new Set(), language), said);
  return all > 0 ? shared / all : 1;
}
