import type { Locale } from "../../i18n/locale.ts";
import { splitSentences } from "../../i18n/sentences.ts";
import { words } from "../../i18n/words.ts";
import {
  ENDS_PLAY,
  GESTURE,
  JOKE,
  ONLY_JOKE,
  OPENS_PLAY,
  OPENS_WITH_JOKE,
  QUESTION,
  REPORTED,
  REQUEST,
  SARCASM,
  SUPPOSING,
  UNREAL,
} from "./rules/insincere.ts";

/** A stretch of the message, with the space and marks after it. */
type Clause = { text: string; said: string; sentence: number; isSincere: boolean };

// Not the asterisks of "I *love* it", which stand in the middle of a sentence.
const ACTION = /(?<![\p{L}\p{N}*] ?)\*(?!\s)[^*\n]{2,300}\*|(?<= )\*(?!\s)[^*\n]{2,300}\*(?! ?[\p{Ll}*])/gu;
const QUOTE =
  /["“«][^"“”«»\n]{1,600}["”»]|(?<!\p{L})['‘](?:I|[Mm]y|[Ee]u) [^\n]{1,300}?['’](?!\p{L})|^>.*$/gmu;
const SPEAKS = /\b(i|im|ive|my|we|eu|meu|minha|sou|moro|tenho|estou|to|amo|vou)\b/;
const CLAUSE_END =
  /(?<=[,;:] |\s[-–—] )|(?<= )(?=(?:but|because|mas|porque|so (?:i|what|how|do|can|should)|and (?:i|you|u|what|how|do)|e (?:vc|você|voce|tu)|(?:what|how|where) (?:do|should|can|about)|(?:do|did|have|can) (?:you|u)|any (?:ideas|tips|advice)|hbu|wbu|(?:o que|oq) (?:vc|você|voce))(?![\p{L}]))/iu;
const TURNS = /^(but|mas)\b/;
const CUT = "\n";

const said = (text: string): string => words(text).join(" ");

/** The message with a break in place of each action and quotation. Null when it acts out a scene. */
function ownWords(text: string): string | null {
  if (text.match(ACTION)?.some((action) => !GESTURE.test(said(action)) && words(action).length > 1))
    return null;
  // A title or a nickname in quotation marks is still the user's own words.
  const isSpeech = (quote: string): boolean =>
    quote.startsWith(">") || (SPEAKS.test(said(quote)) && words(quote).length > 2);
  return text.replace(ACTION, CUT).replace(QUOTE, (quote) => (isSpeech(quote) ? CUT : quote));
}

function judgeSentence(text: string, sentence: number, language: Locale): Clause[] {
  const parts = text.split(CLAUSE_END);
  const hasMark = /\?[^\p{L}\p{N}]*$/u.test(text.slice(-20));
  let isVoid = SARCASM.test(said(text));
  return parts.map((part, index) => {
    const clause = said(part);
    const asks = QUESTION[language].test(clause) || QUESTION.en.test(clause);
    if (TURNS.test(clause)) isVoid = false;
    isVoid ||= UNREAL.test(clause) || REPORTED.test(clause) || (asks && hasMark);
    const isQuestion =
      asks || REQUEST.test(clause) || part.includes("?") || (hasMark && index === parts.length - 1);
    return { text: part, said: clause, sentence, isSincere: !isVoid && !isQuestion };
  });
}

function dropJokes(clauses: Clause[]): void {
  let dropped = 0;
  for (const [index, clause] of clauses.entries()) {
    if (!JOKE.test(clause.said)) continue;
    const target = (OPENS_WITH_JOKE.test(clause.said) ? clauses[index - 1] : clause) ?? clause;
    for (const earlier of clauses.slice(dropped, index + 1))
      if (earlier.sentence >= target.sentence) earlier.isSincere = false;
    dropped = index + 1;
  }
}

function clausesOf(text: string, language: Locale): Clause[] {
  const { sentences, rest } = splitSentences(text);
  return [...sentences, rest].flatMap((sentence, index) => judgeSentence(sentence, index, language));
}

function isPlayingAfter(clause: string, wasPlaying: boolean): boolean {
  return !ENDS_PLAY.test(clause) && (wasPlaying || OPENS_PLAY.test(clause));
}

/**
 * The sentences or clauses, verbatim, in which the user sincerely states something. `earlier` is their
 * last few messages of this sitting, oldest first, one of which may have opened a role-play.
 */
export function statementsOf(text: string, language: Locale, earlier: readonly string[] = []): string[] {
  const clauses = clausesOf(ownWords(text) ?? "", language);
  dropJokes(clauses);
  let isPlaying = earlier
    .flatMap((message) => message.split(/[.,;:!?\n]/))
    .reduce((playing, clause) => isPlayingAfter(said(clause), playing), false);
  let isSupposing = false;

  const statements: string[] = [];
  let previous: Clause | null = null;
  for (const clause of clauses) {
    isPlaying = isPlayingAfter(clause.said, isPlaying);
    isSupposing ||= SUPPOSING.test(clause.said);
    const isKept: boolean = clause.isSincere && !isPlaying && !isSupposing;
    if (isKept)
      statements.push((previous?.sentence === clause.sentence ? statements.pop() : "") + clause.text);
    previous = isKept ? clause : null;
  }
  return statements
    .map((statement) => statement.trim().replace(/ ?[,;:–—-]$/, ""))
    .filter((statement) => /[\p{L}\p{N}]/u.test(statement));
}

/** Whether a message is only "just kidding", and so voids the user's previous one. */
export function takesBack(text: string, _language: Locale): boolean {
  // "Mentira!" and "mentira?" answer her news, as "no way!" does.
  return !text.includes("?") && !/^mentira!/i.test(text.trim()) && ONLY_JOKE.test(said(text));
}
