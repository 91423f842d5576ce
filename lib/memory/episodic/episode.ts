import { FUNCTION_WORDS } from "../../i18n/function-words.ts";
import type { Locale } from "../../i18n/locale.ts";
import { splitSentences } from "../../i18n/sentences.ts";
import { contentWords, stem, words } from "../../i18n/words.ts";
import type { Message } from "../../messages/log.ts";
import { NUMBER_WORDS, TIME_WORDS } from "./cue-words.ts";
import { BASE_FORMS } from "./word-forms.ts";

export type Said = Pick<Message, "id" | "seq" | "role" | "speaker" | "text" | "language" | "at">;

/** What ranking knows of a message, apart from its words. */
export type Episode = Pick<Message, "id" | "seq" | "role" | "speaker"> & {
  at: number;
  asks: boolean;
  /** It is nothing but questions. */
  onlyAsks: boolean;
  hasTime: boolean;
  hasNumber: boolean;
  /** A capital in mid-sentence, or a quotation: a person, a place or a title. */
  hasName: boolean;
};

const NAME = /[\p{Ll}:] \p{Lu}\p{Ll}|["“]\p{L}/u;

/** What a message is indexed by, in the order said. */
export function episodeTerms(text: string, language: Locale): string[] {
  return contentWords(text, language).flatMap((word) => {
    const base = BASE_FORMS[language].get(word) ?? word;
    return FUNCTION_WORDS[language].has(base) ? [] : stem(base, language);
  });
}

export function toEpisode({ id, seq, role, speaker, text, language, at }: Said): Episode {
  const { sentences, rest } = splitSentences(text);
  const asks = [...sentences, rest]
    .filter((sentence) => /\p{L}/u.test(sentence))
    .map((sentence) => sentence.includes("?"));
  const said = words(text);
  const has = (group: ReadonlySet<string>): boolean => said.some((word) => group.has(word));
  return {
    id,
    seq,
    role,
    speaker,
    at: at.getTime(),
    asks: asks.includes(true),
    onlyAsks: asks.length > 0 && !asks.includes(false),
    hasTime: has(TIME_WORDS[language]),
    hasNumber: /\d/.test(text) || has(NUMBER_WORDS[language]),
    hasName: NAME.test(text),
  };
}
