import { LRUCache } from "lru-cache";
import { splitSentences } from "../i18n/sentences.ts";
import { plain, words } from "../i18n/words.ts";
import { IN_COMPANY } from "../memory/working/company.ts";
import type { Situation } from "../memory/working/compose.ts";
import { directionsFor } from "../memory/working/directions.ts";
import { REPLY_LIMITS } from "../memory/working/length.ts";

export type FilterContext = {
  personaName: string;
  userName: string;
  /** In a room: the names of those in it. */
  company?: string[];
  /** Recent messages that the reply should not open by copying. */
  notToCopy: string[];
  /** What the engine says to the model, which she must not pass on. */
  directions: string;
  /** The reply that the user asked to have written again. */
  replaced: string | null;
  /** No sentence begins after this many. */
  maxCharacters: number;
};

type Progress = {
  /** The reply before this sentence. */
  soFar: string;
  /** The model will not be asked again, so a flawed reply beats none. */
  isLastTry: boolean;
};

/**
 * `end` stops the reply before this sentence. When that leaves nothing, the model is asked again.
 * `again` takes back what came before it too.
 */
export type Verdict = { keep: string } | "end" | "again";

type Filter = (sentence: string, context: FilterContext & Progress) => Verdict;

const USER_LABELS = ["user", "you", "them", "they", "human", "usuario", "usuaria", "voce", "pessoa"];
const GREETING =
  /^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|oi|ola|e ai|bom dia|boa (?:tarde|noite))(?: there| again| de novo)? (\S+)/;
const RECENT_MESSAGES = 10;
const NEAR_COPY_SHARE = 0.8;

/** Long enough that saying it twice is no accident. */
const isDistinctive = (sentence: string): boolean => words(sentence).length > 4;

/** Small models write transcripts: "Ana: hi", and then the user's next line. */
const speakerLabels: Filter = (sentence, { personaName, userName }) => {
  const [label = "", speaker = ""] = /^[\s*[]*([\p{L} ]{1,40})[*\]]*:\**\s*/u.exec(sentence) ?? [];
  const who = plain(speaker);
  if (!who) return { keep: sentence };
  if (who === plain(personaName) || who === "assistant") return { keep: sentence.slice(label.length) };
  return USER_LABELS.includes(who) || who === plain(userName) ? "end" : { keep: sentence };
};

/** In a room every message but hers has a name in brackets, and a small model carries the pattern on. */
const roomLabels: Filter = (sentence, { personaName, company, soFar, isLastTry }) => {
  const [label, bracketed, beforeColon] =
    /^[\s*]*(?:\[([^\]\n]+)\][*:]*|([^:\n]+):\**)\s*/u.exec(sentence) ?? [];
  if (!company || !label) return { keep: sentence };
  const who = plain(bracketed ?? beforeColon ?? "");
  if (who !== plain(personaName) && !company.some((name) => plain(name) === who)) return { keep: sentence };
  const isHers = who === plain(personaName) || (isLastTry && !soFar);
  return isHers ? { keep: sentence.slice(label.length) } : "end";
};

const notesBlock: Filter = (sentence) => (/<\/?notes/i.test(sentence) ? "end" : { keep: sentence });

/** A reply that opens with "Hi Ana" is the user's side of the conversation. */
const wrongSide: Filter = (sentence, { personaName, soFar, isLastTry }) => {
  const greeted = GREETING.exec(plain(sentence))?.[1];
  return greeted === plain(personaName) && !soFar && !isLastTry ? "end" : { keep: sentence };
};

/** People don't text in headings. Lighter Markdown and *actions* stay, and so does a "#" in a block of code. */
const headings: Filter = (sentence, { soFar }) => {
  const startsLine = soFar.slice(soFar.lastIndexOf("\n") + 1).trim() === "";
  const isInCode = soFar.split("```").length % 2 === 0;
  return { keep: startsLine && !isInCode ? sentence.replace(/^\s*#{1,6} +/, "") : sentence };
};

/** A model that goes round in circles, or on and on, has said what it had to. */
const rambling: Filter = (sentence, { soFar, maxCharacters }) => {
  const text = plain(sentence);
  const timesSaid = text ? plain(soFar).split(new RegExp(`(?<!\\S)${text}(?!\\S)`)).length - 1 : 0;
  const loops = timesSaid >= (isDistinctive(sentence) ? 1 : 3);
  return loops || soFar.length >= maxCharacters ? "end" : { keep: sentence };
};

function wordsBySentence(text: string): Set<string>[] {
  const { sentences, rest } = splitSentences(text);
  return [...sentences, rest].map((sentence) => new Set(words(sentence)));
}

// They hold nothing of a user's, and are the same for many turns.
const splitDirections = new LRUCache<string, Set<string>[]>({ max: 100, memoMethod: wordsBySentence });

function isNearCopy(sentence: string, others: Set<string>[]): boolean {
  const own = new Set(words(sentence));
  return others.some((theirs) => {
    const shared = own.intersection(theirs).size;
    return shared >= NEAR_COPY_SHARE * (own.size + theirs.size - shared);
  });
}

/** A small model that copies one message goes on to copy it in every reply. */
const parroting: Filter = (sentence, { soFar, notToCopy, replaced, isLastTry }) => {
  // A short "Hi there!" does not make what follows it new.
  if (isDistinctive(soFar) || isLastTry || !plain(sentence)) return { keep: sentence };
  const copies = (text: string): boolean =>
    plain(text).includes(plain(sentence)) || isNearCopy(sentence, wordsBySentence(text));
  // Even a short opening is a repeat when the user asked for something else.
  const repeats =
    (isDistinctive(sentence) && notToCopy.some(copies)) ||
    (replaced && !soFar && isNearCopy(sentence, wordsBySentence(replaced)));
  return repeats ? "again" : { keep: sentence };
};

/** A small model reads its directions out, and once they are in the history it does so in every reply. */
const recital: Filter = (sentence, { directions, isLastTry }) => {
  const recites = isDistinctive(sentence)
    ? isNearCopy(sentence, splitDirections.memo(directions))
    : /^\(.+\)$/.test(sentence.trim()) && directions.includes(sentence.trim());
  if (!recites) return { keep: sentence };
  return isLastTry ? { keep: "" } : "end";
};

const FILTERS: Filter[] = [
  roomLabels,
  speakerLabels,
  notesBlock,
  recital,
  wrongSide,
  headings,
  rambling,
  parroting,
];

export function filterContext(
  { persona, history, latest, language, length, careNotes = [], company }: Situation,
  userName: string,
  replaced: string | null,
): FilterContext {
  const notToCopy = [...history.slice(-RECENT_MESSAGES), latest].map((message) => message.text);
  const directions = [
    directionsFor(persona.name, language, persona),
    ...careNotes,
    ...(company ? [IN_COMPANY[language].rules] : []),
  ].join("\n");
  return {
    personaName: persona.name,
    userName,
    company,
    notToCopy,
    directions,
    replaced,
    // A short reply is still asked for, but cutting an exercise off could lose its caution.
    maxCharacters: REPLY_LIMITS[persona.material && length === "short" ? "natural" : length].characters,
  };
}

/** Mends the form of a sentence. What she may say is for `care/conduct` to decide. */
export function filterSentence(sentence: string, context: FilterContext & Progress): Verdict {
  let text = sentence;
  for (const filter of FILTERS) {
    const verdict = filter(text, context);
    if (typeof verdict === "string") return verdict;
    text = verdict.keep;
  }
  return { keep: text };
}
