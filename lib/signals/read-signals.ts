import type { Locale } from "../i18n/locale.ts";
import { terms, words } from "../i18n/words.ts";

export type Signals = {
  /** From 0 to 1: how much the message says, by its distinct content words. */
  substance: number;
  asks: boolean;
  /** It uses a word of the persona's last message. */
  picksUp: boolean;
  /** It says next to nothing that one of their recent messages did not. */
  repeats: boolean;
};

type Text = { text: string; language: Locale };

const FULL_SUBSTANCE_WORDS = 5;
const REPEAT_SHARE = 0.8;

const termsOf = ({ text, language }: Text): Set<string> => new Set(terms(text, language));

export function readSignals(
  message: Text,
  context: { herLast: Text | undefined; theirRecent: Text[] },
): Signals {
  const own = termsOf(message);
  const all = new Set(words(message.text));
  return {
    substance: Math.min(1, own.size / FULL_SUBSTANCE_WORDS),
    asks: message.text.includes("?"),
    picksUp: context.herLast !== undefined && !own.isDisjointFrom(termsOf(context.herLast)),
    repeats: context.theirRecent.some(
      (earlier) => all.intersection(new Set(words(earlier.text))).size >= REPEAT_SHARE * all.size,
    ),
  };
}
