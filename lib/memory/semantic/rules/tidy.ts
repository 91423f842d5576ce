import type { Locale, Localized } from "../../../i18n/locale.ts";
import { BREAKS, OPENERS, PADDING, SHORT_FORMS } from "./lists/chat.ts";
import { anyOf, entries, plain } from "./plain.ts";
import { restoreSubjects } from "./subjects.ts";

export const inEach = <T>(make: (language: Locale) => T): Localized<T> => ({
  en: make("en"),
  pt: make("pt"),
});

const LONG_FORMS = inEach(
  (language) =>
    new Map(
      entries(SHORT_FORMS[language]).flatMap((entry) => {
        const [shorts = "", long = ""] = entry.split("=");
        return shorts.split("/").map((short) => [short, long] as const);
      }),
    ),
);
const finder = (list: string): RegExp => new RegExp(`(?<![\\w'-])${anyOf(list)}(?![\\w'-])`, "g");
const FINDERS = inEach((language) => ({
  padding: finder(PADDING[language]),
  breaks: finder(BREAKS[language]),
  openers: finder(OPENERS[language]),
}));
// Links and keyboard mashing. Without them, no pattern can spend long inside one word.
const LONG_RUN = /\S{40,}/g;
const STRETCHED = /([aeou])\1{2,}/gi;
const MARKS = /[^\p{L}\p{N} '&/:.,+#-]+|(?<!\d):|:(?!\d)| [-/+]+ |-{2,}|\.{2,}/gu;

/** Rewrites what a pattern finds in the plain text, and keeps the case and accents of the rest. */
function rewrite(text: string, pattern: RegExp, change: (said: string) => string): string {
  let result = "";
  let reached = 0;
  for (const { index, 0: found } of plain(text).matchAll(pattern)) {
    result += text.slice(reached, index) + change(text.slice(index, index + found.length));
    reached = index + found.length;
  }
  return (result + text.slice(reached))
    .replace(/ +/g, " ")
    .replace(/ ?[,.](?: ?[,.])*(?: |$)/g, (marks) => (marks.includes(".") ? ". " : ", "))
    .replace(/^[,. ]+/, "");
}

function spellOut(text: string, language: Locale): string {
  const spelt = text.replace(/[\p{L}\p{N}'-]+(?:\/(?= ))?/gu, (word) => {
    // "Plan C" and "MT" are not short for anything.
    if (/^[CNPRUW]$/.test(word)) return word;
    return LONG_FORMS[language].get(plain(word).replace(/['/]/g, "")) ?? word;
  });
  if (language === "pt")
    return spelt
      .replace(/\ba gente (?:se )?(mor|adot|mud|compr|cas|alug|viaj|resgat)(?:a|ou)\b/gi, "$1amos")
      .replace(/\ba gente tem\b/gi, "temos");
  return spelt
    .replace(/\b(we)'re\b|(?<=^|[,.] |\b(?:and|so|but) )were(?= \w+ing\b)/gi, "we are")
    .replace(/\b(my (?:mum|mom|dad|wife|husband))s(?= (?:an?|\w+ing)\b)/gi, "$1 is")
    .replace(/\bwe'll\b/gi, "we will")
    .replace(/\b(name|birthday)'?s(?= (?!are\b))/gi, "$1 is")
    .replace(
      /\b(my (?:\w+ )?\w+)'s(?= (?:an?|(?!wedding|meeting|cooking|ring)\w+ing|been|got|called|named|in|on|at|\d+)\b)/gi,
      "$1 is",
    );
}

/**
 * Chat text in the one form that the rules are written for: short forms spelt out, no padding, ", " after
 * each clause and ". " after each sentence, and in English a subject where the user left out "I".
 */
export function tidy(statements: string[], language: Locale): string {
  const { padding, breaks, openers } = FINDERS[language];
  const marked = `${statements.join(". ")}. `
    .normalize("NFC")
    .replace(LONG_RUN, ",")
    .replace(STRETCHED, "$1")
    .replace(/[’‘]/g, "'")
    .replace(/["“”«»*_]/g, "")
    .replace(/[!?\n]+/g, ". ")
    .replace(/\s+/g, " ")
    .replace(/\b(dra?|sra?|mrs?|st)\./gi, "$1")
    .replace(/,(?=\p{L})/gu, ", ")
    .replace(MARKS, ", ");
  const bare = rewrite(spellOut(marked, language), padding, () => "");
  // Twice, since some words only count at the start of a clause.
  const broken = [breaks, breaks].reduce((text, pattern) => rewrite(text, pattern, () => ", "), bare);
  const clauses = rewrite(broken, openers, (word) =>
    /^(and|e)$/i.test(word) ? ", " : word === "é" ? word : `, ${word}`,
  );
  return language === "en" ? restoreSubjects(clauses) : clauses;
}
