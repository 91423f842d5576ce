import { isGreeting, withoutAsides } from "./asides.ts";
import { type Clause, isContent, isSubject, readClauses, type Word } from "./clauses.ts";
import {
  ANNOUNCES_CHANGE,
  ASKS_ABOUT_HER,
  ELLIPSIS,
  GOES_BACK,
  HINTS_CHANGE,
  INTRODUCES,
  PRO_FORM,
  WHOLE_QUESTION,
} from "./cues.ts";
import { isLinked } from "./links.ts";
import { labelOf, type Phrase } from "./phrases.ts";
import type { ThreadTurn, Trace } from "./state.ts";

/** What a message says, apart from any conversation. */
export type Reading = {
  turn: ThreadTurn;
  all: Clause[];
  /** Without the asides, and without what comes before a change of subject. */
  clauses: Clause[];
  subjects: Word[];
  trace: Trace;
  label: Phrase | null;
  isAside: boolean;
  greets: boolean;
  asks: boolean;
  announcesChange: boolean;
  hintsChange: boolean;
  goesBack: boolean;
  /** It uses "it" or "ela" before naming anything that the word could stand for. */
  pointsBack: boolean;
  /** A question that means nothing alone: "cura?", "and for children?", "how much is it?". */
  isBare: boolean;
  /** A question that needs no topic, however short: "where do I live?", "how old are you?". */
  standsAlone: boolean;
};

const TRACE_STEMS = 10;
const TRACE_FIELDS = 4;
const FRAGMENT_WORDS = 3;

export const says = (clauses: Clause[], pattern: RegExp): boolean =>
  clauses.some(({ plain }) => pattern.test(plain));

export function traceOf(id: string, subjects: Word[]): Trace {
  return {
    id,
    stems: [...new Set(subjects.map(({ stem }) => stem))].slice(0, TRACE_STEMS),
    fields: [...new Set(subjects.flatMap(({ fields }) => fields))].slice(0, TRACE_FIELDS),
  };
}

function pointsBack(clauses: Clause[]): boolean {
  const first = clauses.find(({ words }) => words.some(isSubject)) ?? clauses.at(-1);
  const match = first && PRO_FORM.exec(first.plain);
  if (!match) return false;
  const before = first.words.slice(0, first.plain.slice(0, match.index).split(" ").filter(Boolean).length);
  const named = before.filter(isSubject).length;
  const isNewSentence = before.some(({ folded }) =>
    /^(and|but|how|why|e|mas|que|my|meu|minha)$/.test(folded),
  );
  return named === 0 || (named === 1 && !isNewSentence);
}

function isBare(clauses: Clause[], subjects: Word[]): boolean {
  const meaningful = clauses.filter((clause) => clause.isQuestion || clause.words.some(isContent));
  if (!meaningful.some(({ isQuestion }) => isQuestion)) return false;
  if (subjects.length === 0) return true;
  if (!meaningful.every(({ isQuestion, words }) => isQuestion || words.length <= 2)) return false;
  if (pointsBack(meaningful)) return true;
  if (says(meaningful, INTRODUCES) || says(clauses, HINTS_CHANGE)) return false;
  return meaningful.every(
    ({ words, plain }) => words.length <= FRAGMENT_WORDS || (ELLIPSIS.test(plain) && subjects.length <= 2),
  );
}

function isWholeQuestion(clauses: Clause[]): boolean {
  const last = clauses.findLast(({ isQuestion }) => isQuestion);
  // "What's my dose?" asks about a side of the topic.
  if (!last || last.words.some(({ kind, folded }) => kind === "aspect" && !/^(age|idade)$/.test(folded)))
    return false;
  const cue = WHOLE_QUESTION.exec(last.plain) ?? ASKS_ABOUT_HER.exec(last.plain);
  return cue !== null && !PRO_FORM.test(last.plain.slice(cue.index + cue[0].length));
}

/** "Enough about work, I got a dog" is about the dog, and the words that announce it are about nothing. */
function afterAnnouncement(clauses: Clause[]): Clause[] {
  const last = clauses.findLastIndex(({ plain }) => ANNOUNCES_CHANGE.test(plain));
  const clause = clauses[last];
  if (!clause) return clauses;
  const rest = clauses.slice(last + 1);
  if (rest.some(({ words }) => words.some(isContent))) return rest;
  const match = ANNOUNCES_CHANGE.exec(clause.plain);
  const said = clause.plain.slice(0, (match?.index ?? 0) + (match?.[0].length ?? 0)).split(" ").length;
  return [...clauses.slice(0, last), { ...clause, words: clause.words.slice(said) }];
}

export function readTurn(turn: ThreadTurn): Reading {
  const all = readClauses(turn.text, turn.language);
  const announcesChange = says(all, ANNOUNCES_CHANGE);
  const { kept, hasAside } = withoutAsides(turn.text, afterAnnouncement(all));
  const words = kept.flatMap((clause) => clause.words);
  const subjects = words.filter(isSubject);
  const asks = kept.some(({ isQuestion }) => isQuestion);
  const goesBack = says(all, GOES_BACK);
  const isEmpty = !words.some(isContent) && !asks;
  const standsAlone = isWholeQuestion(kept);
  return {
    turn,
    all,
    clauses: kept,
    subjects,
    trace: traceOf(turn.id, subjects),
    label: labelOf(kept),
    isAside: isEmpty && !goesBack && !announcesChange && (hasAside || words.length <= 2),
    greets: all.some(isGreeting),
    asks,
    announcesChange,
    hintsChange: says(all, HINTS_CHANGE),
    goesBack,
    pointsBack: !standsAlone && pointsBack(kept),
    isBare: !standsAlone && isBare(kept, subjects),
    standsAlone,
  };
}

/** The reading of some of its clauses, or all of it if they name nothing. */
export function narrowed(reading: Reading, clauses: Clause[]): Reading {
  const subjects = clauses.flatMap(({ words }) => words.filter(isSubject));
  if (subjects.length === 0) return reading;
  return {
    ...reading,
    clauses,
    subjects,
    trace: traceOf(reading.turn.id, subjects),
    label: labelOf(clauses),
  };
}

/** The reading without its opening clauses on the old topic: "I'll water it less. Do you play chess?" is about chess. */
export function beyondTopic(reading: Reading, topic: Trace | undefined): Reading {
  const start = reading.clauses.findLastIndex(({ words }) => isLinked(words.filter(isSubject), topic)) + 1;
  return narrowed(reading, reading.clauses.slice(start));
}
