import { FILLER, FUNCTION_WORDS } from "../../i18n/function-words.ts";
import { wordSet } from "../../i18n/lists.ts";
import type { Locale, Localized } from "../../i18n/locale.ts";
import { CLAUSE_END, isQuestion } from "../../i18n/questions.ts";
import { fold, stem } from "../../i18n/words.ts";
import { fieldsOf } from "./fields.ts";
import { markNouns } from "./nouns.ts";
import { ASPECT_WORDS, LIGHT_WORDS, MONTHS, PEOPLE } from "./vocabulary.ts";

type WordKind = "function" | "light" | "aspect" | "person" | "subject";

/** `start` and `end` are places in the clause's text. */
export type Word = {
  folded: string;
  stem: string;
  kind: WordKind;
  fields: string[];
  isName: boolean;
  isHyphenated: boolean;
  isNoun: boolean;
  start: number;
  end: number;
};

/** `plain` is the folded words with one space between them, which is what patterns are matched against. */
export type Clause = { text: string; plain: string; words: Word[]; isQuestion: boolean; language: Locale };

// A long message says what it is about at its start, and what it wants at its end.
const HEAD_LENGTH = 700;
const TAIL_LENGTH = 300;
const MAX_WORD_LENGTH = 30;

const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?[+#]{0,2}/gu;
const LINK = /https?:\/\/\S+/g;

// Function words of one language that mean something in the other.
const FALSE_FRIENDS = wordSet("ai ate era pro sim la tipo come time show");

const stemsOf = (language: Locale): ReadonlySet<string> =>
  new Set([...ASPECT_WORDS[language]].map((word) => stem(word, language)).filter(({ length }) => length > 4));

const ASPECT_STEMS: Localized<ReadonlySet<string>> = { en: stemsOf("en"), pt: stemsOf("pt") };

function isNoise(word: string): boolean {
  return (
    word.length < 2 || word.length > MAX_WORD_LENGTH || FILLER.test(word) || /^\d|^[^aeiouy]{6}/.test(word)
  );
}

// A short message is often filed under the wrong language, so both languages' lists are tried.
function kindOf(word: string, root: string, language: Locale): WordKind {
  const other = language === "en" ? "pt" : "en";
  const singular = word.replace(/s$/, "");
  const isForeign = !FALSE_FRIENDS.has(word);
  if (FUNCTION_WORDS[language].has(word) || (isForeign && FUNCTION_WORDS[other].has(word))) return "function";
  const unstretched = word.replace(/(.)\1{2,}/g, "$1");
  if (LIGHT_WORDS[language].has(unstretched) || FUNCTION_WORDS[language].has(unstretched)) return "light";
  if (isNoise(word) || MONTHS.has(word)) return "light";
  if (PEOPLE.has(word) || PEOPLE.has(singular)) return "person";
  const isAspect = (list: ReadonlySet<string>): boolean => list.has(word) || list.has(singular);
  if (isAspect(ASPECT_WORDS.en) || isAspect(ASPECT_WORDS.pt) || ASPECT_STEMS[language].has(root))
    return "aspect";
  return isForeign && LIGHT_WORDS[other].has(word) ? "light" : "subject";
}

function readWord(match: RegExpExecArray, isFirst: boolean, language: Locale): Word {
  const [typed] = match;
  const whole = fold(typed);
  const isContraction = FUNCTION_WORDS.en.has(whole) || whole === "hows";
  const folded = isContraction ? whole : fold(typed.replace(/['’]s$/i, ""));
  const isSkipped = FUNCTION_WORDS[language].has(folded) || folded.length > MAX_WORD_LENGTH;
  const root = isSkipped ? folded : stem(folded, language);
  const kind = kindOf(folded, root, language);
  const fields = kind === "subject" || kind === "person" ? fieldsOf(folded, root, language) : [];
  const isName = !isFirst && kind === "subject" && /^\p{Lu}/u.test(typed);
  const start = match.index;
  const end = start + typed.length;
  const isHyphenated = /^-\p{L}{4}/u.test(match.input.slice(end, end + 5));
  return { folded, stem: root, kind, fields, isName, isHyphenated, isNoun: false, start, end };
}

function readClause(text: string, language: Locale): Clause {
  const typed = [...text.matchAll(WORD)].map((match, index) => readWord(match, index === 0, language));
  const words = markNouns(typed, language);
  const plain = words.map(({ folded }) => folded).join(" ");
  return { text, plain, words, isQuestion: isQuestion(text, plain, language), language };
}

export function readClauses(text: string, language: Locale): Clause[] {
  const isLong = text.length > HEAD_LENGTH + TAIL_LENGTH;
  const read = isLong
    ? `${text.slice(0, HEAD_LENGTH).replace(/\s\S{0,30}$/, "")}\n${text.slice(-TAIL_LENGTH).replace(/^\S{0,30}\s/, "")}`
    : text;
  return read
    .normalize("NFC")
    .replace(LINK, " ")
    .split(CLAUSE_END)
    .map((part) => readClause(part.trim(), language))
    .filter(({ words }) => words.length > 0);
}

export const isSubject = ({ kind }: Word): boolean => kind === "subject" || kind === "person";

export const isContent = (word: Word): boolean => isSubject(word) || word.kind === "aspect";
