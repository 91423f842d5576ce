import type { Locale } from "../../i18n/locale.ts";
import type { Word } from "./clauses.ts";
import { GRAMMAR } from "./grammar.ts";

const ASKS_WHAT = /^(what|who|que|quem|qual)$/;

const isNamed = (word: Word | undefined): boolean => word?.kind === "subject";

/** "How does a heat pump work" ends on its verb. */
function endsOnVerb(words: Word[]): boolean {
  if (!/^(do|does|did)$/.test(words[1]?.folded ?? "")) return false;
  const rest = words.slice(2).filter(({ folded }) => !GRAMMAR.en.determiners.has(folded));
  return rest.length > 1 && rest.every(isNamed);
}

/** For a word in "-ing" or "-ar": "driving test" is a thing, and "painting the wall" is not. */
function isNounByWhatFollows(following: Word[], language: Locale): boolean {
  const [next] = following;
  if (language === "en" && (next?.folded === "is" || isNamed(next))) return true;
  return !following.some(isNamed);
}

function isNoun(words: Word[], index: number, language: Locale): boolean {
  const { determiners, adverbs, others, verbEnding, doubtfulEnding, verbLeads, objectStarts, copulas } =
    GRAMMAR[language];
  const word = words[index];
  if (!word || word.kind === "function" || word.kind === "light") return false;
  if (word.isName || word.kind === "person" || word.isHyphenated) return true;
  const { folded } = word;
  const next = words[index + 1];
  const at = words.findLastIndex((other, place) => place < index && !adverbs.has(other.folded));
  const before = words[at]?.folded ?? "";
  const isDoubtful = doubtfulEnding.test(folded);
  // "A" and "de" lead to verbs too: "ando a pintar", "gosto de nadar no rio".
  const mayBeInfinitive = language === "pt" && isDoubtful && at > 0 && /^(a|de)$/.test(before);
  if (determiners.has(before) && !mayBeInfinitive) return true;
  if (others.has(folded) || verbEnding.test(folded) || verbLeads.has(before)) return false;
  if (objectStarts.has(next?.folded ?? "") || (word.kind === "aspect" && ASKS_WHAT.test(before)))
    return false;
  if (!next && isNamed(word) && endsOnVerb(words)) return false;
  if (isDoubtful)
    return !copulas.has(before) && isNounByWhatFollows(words.slice(index + 1, index + 4), language);
  // "What is lupus" names a thing, and "my knee is swollen" describes one.
  const isAskedAbout = ASKS_WHAT.test(words[at - 1]?.folded ?? "") || (at === 0 && before !== "im");
  return !copulas.has(before) || isAskedAbout || isNamed(next);
}

/** The words, each marked as part of a noun phrase or not. */
export function markNouns(words: Word[], language: Locale): Word[] {
  return words.map((word, index) => ({ ...word, isNoun: isNoun(words, index, language) }));
}
