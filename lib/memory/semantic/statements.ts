import type { Locale } from "../../i18n/locale.ts";
import { splitSentences } from "../../i18n/sentences.ts";
import { words } from "../../i18n/words.ts";

const UNREAL = /\b(if|imagine|pretend|wish|jk|kidding|se eu|imagina|finge|sqn|brincadeira)\b/;

export function statementsOf(text: string, _language: Locale, _earlier: readonly string[] = []): string[] {
  const { sentences, rest } = splitSentences(text);
  return [...sentences, rest]
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence && !sentence.includes("?") && !UNREAL.test(words(sentence).join(" ")));
}

export function takesBack(text: string, _language: Locale): boolean {
  return /^(just kidding|jk|mentira|brincadeira|sqn)( lol| k+)?$/.test(words(text).join(" "));
}
