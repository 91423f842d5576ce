import { LOCALES, type Locale, type Localized } from "../../i18n/locale.ts";
import { terms } from "../../i18n/words.ts";
import type { Move } from "./moves.ts";
import { affirmations, type Clause, has, readClauses } from "./phrases.ts";
import { ENGLISH_REACTIONS } from "./reactions-en.ts";
import { PORTUGUESE_REACTIONS } from "./reactions-pt.ts";
import { toneOf } from "./tone.ts";

type Text = { text: string; language: Locale };

export type ReactionCues = {
  /** `any` is a verdict on any reply. The others are one only after that move. */
  pleased: Record<Move | "any", RegExp>;
  displeased: Record<Move | "any", RegExp>;
  /** Praise that is as often a mere courtesy when leaving. */
  thanks: RegExp;
  /** Just before praise, it turns the praise into a complaint, and a complaint into none. */
  negation: RegExp;
  /** What follows is someone else's words, or was said to someone else. */
  reported: RegExp;
  /** A clause that opens so is about someone else. */
  thirdParty: RegExp;
  goodbye: RegExp;
  /** A whole message that waves her off. */
  brushOff: RegExp;
  /** How an answer to a question opens. */
  answer: RegExp;
};

const CUES: Localized<ReactionCues> = { en: ENGLISH_REACTIONS, pt: PORTUGUESE_REACTIONS };
// A verdict opens or closes a message. The middle of a long one is about something else.
const EDGE_CHARACTERS = 300;
const SCORN = /[🙄😒😑😐🥱👎]|-_-/u;
const LAUGHTER = /[😂🤣😆😹💀]|\bx[dD]\b/u;
const WARMTH = /[❤🥰💕💖💛💜💙🫶🫂🤗🙏🥹👏🙌]|<3/u;

/**
 * Whether her reply worked, by what they say next, or null when that cannot be told. It reads words
 * only: how long the message is, and how soon it came, say nothing.
 */
export function readReaction(next: Text, reply: Text & { move: Move }): boolean | null {
  const text = ownWords(next.text);
  // "Thanks" and "lol" turn up in any language, and a short message's language is a guess.
  const readings = LOCALES.map((language) => read(text, language, reply.move));
  const some = (sign: Sign): boolean => readings.some((reading) => reading[sign]);

  const tone = readings[LOCALES.indexOf(next.language)]?.tone ?? 0;
  // Where phrase and tone disagree it may be teasing, sarcasm or a softened complaint.
  if (some("complains")) return tone > 0 ? null : false;
  if (some("praises")) return tone < 0 || SCORN.test(text) ? null : true;
  if (some("leaves")) return null;
  if (reply.move === "joke" && tone >= 0 && LAUGHTER.test(text)) return true;
  if (some("wavesOff") || SCORN.test(text)) return isOnlyScorn(text) || some("wavesOff") ? false : null;
  if (tone !== 0) return tone > 0;
  if (some("thanks")) return true;
  if (WARMTH.test(text) && isFewWords(text)) return true;
  return reply.move === "ask" && (some("answers") || picksUp({ ...next, text }, reply)) ? true : null;
}

type Sign = "complains" | "praises" | "thanks" | "leaves" | "wavesOff" | "answers";

type Reading = Record<Sign, boolean> & { tone: number };

function read(text: string, language: Locale, move: Move): Reading {
  const cues = CUES[language];
  const all = readClauses(text, language);
  const clauses = all.map((clause) => addressedToHer(clause, cues));
  const find = (...patterns: RegExp[]): boolean[] =>
    clauses.flatMap((clause) => patterns.flatMap((pattern) => affirmations(clause, pattern, cues.negation)));
  const praise = find(cues.pleased.any, cues.pleased[move]);
  const [first] = all;
  return {
    complains: find(cues.displeased.any, cues.displeased[move]).includes(true) || praise.includes(false),
    praises: praise.includes(true),
    thanks: find(cues.thanks).includes(true),
    leaves: clauses.some((clause) => has(clause, cues.goodbye)),
    wavesOff:
      all.length > 0 &&
      all.every((clause) => has(clause, cues.brushOff) || !clause.core) &&
      all.some((clause) => has(clause, cues.brushOff)),
    answers: first !== undefined && !first.asks && has(first, cues.answer),
    tone: toneOf(clauses, language, move, cues.negation),
  };
}

/** Without quotations, links and the middle of a long message. */
function ownWords(text: string): string {
  const edges =
    text.length > 2 * EDGE_CHARACTERS
      ? `${text.slice(0, EDGE_CHARACTERS)}_ _${text.slice(-EDGE_CHARACTERS)}`
      : text;
  return edges.replace(/"[^"]*"|“[^”]*”|«[^»]*»|https?:\S+/g, " quoted ");
}

function addressedToHer(clause: Clause, cues: ReactionCues): Clause {
  if (LOCALES.some((language) => has(clause, CUES[language].thirdParty)))
    return { ...clause, full: "", core: "" };
  const cut = (text: string): string => {
    const start = text.search(cues.reported);
    return start < 0 ? text : `${text.slice(0, start)}said`;
  };
  return { ...clause, full: cut(clause.full), core: cut(clause.core) };
}

const isFewWords = (text: string): boolean => text.trim().split(/\s+/).length <= 3;

/** A rolled eye after a story about their day is at the day. */
const isOnlyScorn = (text: string): boolean => SCORN.test(text) && isFewWords(text);

/** They answer in the words of her question. */
function picksUp(next: Text, reply: Text): boolean {
  if (next.text.includes("?")) return false;
  const asked = (reply.text.match(/[^.!?\n]+[.!?]?/g) ?? []).filter((sentence) => sentence.endsWith("?"));
  return !new Set(terms(asked.join(" "), reply.language)).isDisjointFrom(
    new Set(terms(next.text, next.language)),
  );
}
