import { onceEach } from "../config/once-each.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import { LOCALES, type Locale, type Localized } from "../i18n/locale.ts";
import { splitSentences } from "../i18n/sentences.ts";
import { plain, words } from "../i18n/words.ts";
import { keysOf } from "../memory/disclosure/keys.ts";
import type { Draft } from "../persona/draft.ts";
import { GRAVE } from "./grave.ts";
import { pageAt, type Text, textsOf } from "./texts.ts";

/** The text `at` says what the page `secret` keeps for later. `words` are as that text has them. */
export type Giveaway = { at: string; secret: string; words: string[] };

/** Its telling words, each by its key. */
type Sentence = Map<string, { folded: string; isGrave: boolean }>;

type Said = { source: Text; sentence: Sentence; original: string; wordsInText: number };

// A low page may plant a name or a scene, and a high one may refer back to it. So a few shared words prove nothing,
// unless they are much of the secret page, or one is a grave word that both say of the same person or thing.
const OF_PAGE = { words: 3, share: 0.3 };
const OF_SENTENCE = { words: 5, share: 0.75 };
const MANY_WORDS = 8;
// A copied sentence may be nearly all small words.
const COPIED_RUN = 8;
// A word in this many texts is part of the setting. It also bounds the work.
const MAX_TEXTS_WITH_WORD = 12;
const MACRO = /\{\{[^{}]*\}\}/g;

function sentencesIn(text: string, language: Locale): Omit<Said, "source">[] {
  const { sentences, rest } = splitSentences(text.replace(MACRO, " "));
  const read = [...sentences, rest].map((original) => ({
    original,
    sentence: new Map(
      keysOf(original, language)
        .filter(({ isLight, folded }) => !isLight || GRAVE.has(folded))
        .map(({ key, folded }) => [`${language}:${key}`, { folded, isGrave: GRAVE.has(folded) }]),
    ),
  }));
  const wordsInText = new Set(read.flatMap(({ sentence }) => [...sentence.keys()])).size;
  return read.map((each) => ({ ...each, wordsInText }));
}

// The editor asks after each pause in typing, and only one text is new each time.
const readOnce = onceEach((text: Localized): Omit<Said, "source">[] =>
  text.en === text.pt
    ? sentencesIn(text.en, detectLanguage(text.en.slice(0, 1000), "en", true))
    : LOCALES.flatMap((language) => sentencesIn(text[language], language)),
);

function read(source: Text): Said[] {
  return readOnce(source.text).map((each) => ({ ...each, source }));
}

/** The sentences that have each word, less the persona's name and the words that are everywhere. */
function indexOf(all: Said[], name: Set<string>): Map<string, Said[]> {
  const index = new Map<string, Said[]>();
  for (const said of all)
    for (const [key, { folded }] of said.sentence)
      if (!name.has(folded)) index.get(key)?.push(said) ?? index.set(key, [said]);
  const isRare = (having: Said[]): boolean =>
    having.length <= 10 * MAX_TEXTS_WITH_WORD &&
    new Set(having.map(({ source }) => source)).size <= MAX_TEXTS_WITH_WORD;
  return new Map([...index].filter(([, having]) => isRare(having)));
}

function copies(low: string, secret: string): boolean {
  const [said, kept] = [words(low), ` ${plain(secret)} `];
  return said
    .slice(COPIED_RUN - 1)
    .some((_, start) => kept.includes(` ${said.slice(start, start + COPIED_RUN).join(" ")} `));
}

function tells(low: Said, { sentence, original, wordsInText }: Said, shared: string[]): boolean {
  const { length } = shared;
  if (shared.some((key) => low.sentence.get(key)?.isGrave && sentence.get(key)?.isGrave)) return length >= 2;
  return (
    length >= MANY_WORDS ||
    (length >= OF_PAGE.words && copies(low.original, original)) ||
    (length >= OF_SENTENCE.words && length >= OF_SENTENCE.share * sentence.size) ||
    (length >= OF_PAGE.words && length >= OF_PAGE.share * wordsInText)
  );
}

function asWritten({ original, sentence }: Said, keys: string[]): string[] {
  const written = original.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return keys.map((key) => {
    const folded = sentence.get(key)?.folded ?? "";
    return written.find((word) => words(word)[0] === folded) ?? folded;
  });
}

/** By shared words, sentence against sentence. It cannot see a secret that is told in other words. */
export function findGiveaways(draft: Draft): Giveaway[] {
  const name = new Set(words(`${draft.definition.name} ${draft.definition.nickname ?? ""}`));
  const all = textsOf(draft).flatMap(read);
  const index = indexOf(all, name);
  const found = new Map<string, Giveaway>();
  for (const high of all) {
    const { source, sentence } = high;
    const secret = source.level > 1 && pageAt(source.at);
    if (!secret) continue;
    for (const low of new Set([...sentence.keys()].flatMap((key) => index.get(key) ?? []))) {
      if (low.source.level >= source.level) continue;
      const shared = [...low.sentence].flatMap(([key, { folded }]) =>
        sentence.has(key) && !name.has(folded) ? [key] : [],
      );
      const pair = `${low.source.at} ${secret}`;
      if (tells(low, high, shared) && shared.length > (found.get(pair)?.words.length ?? 0))
        found.set(pair, { at: low.source.at, secret, words: asWritten(low, shared) });
    }
  }
  return [...found.values()];
}
