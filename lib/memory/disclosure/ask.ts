import type { Locale } from "../../i18n/locale.ts";
import { type Clause, isSubject, readClauses } from "../thread/clauses.ts";
import * as CUES from "./cues.ts";
import { followsUp, isTheirs, type Part } from "./follow-up.ts";
import { type Key, keysOf } from "./keys.ts";
import { asksOfTaste, isEveryday, isPersonal, isSmallTalk } from "./small-talk.ts";

/** What a message wants of her own life. */
export type Ask = {
  language: Locale;
  asks: boolean;
  /** The words of the questions that are put to her about herself, other than those of taste. */
  ofHer: Key[];
  /** Those of her likes and habits, less the everyday things that they name. */
  ofTaste: Key[];
  /** The things whose liking she is asked about, if one of them is an everyday thing. */
  liked: Key[];
  /** A question names love, family, a fear, a secret, health or money. */
  isPersonal: boolean;
  /** She is asked something about herself that is more than small talk. */
  probes: boolean;
  /** Those of questions about neither of the two, which may follow on from what she has just told. */
  ofOthers: Key[];
  /** A question about a "he" or an "it" that it does not name, or about nothing that it names. */
  pointsBack: boolean;
  /** It has no subject of its own and leans on the last one: "do you like it?", "that must have been fun". */
  followsUp: boolean;
  /** It names no subject. */
  isBare: boolean;
  /** It asks to be reminded. */
  looksBack: boolean;
  wantsMore: boolean;
  invites: boolean;
  /** The new subjects that it brings, if it presses her to tell. Null if it does not. */
  push: Key[] | null;
  leaves: boolean;
  /** Nothing is said that needs an answer. */
  isLull: boolean;
  length: number;
};

const QUOTED = /["“][^"“”\n]{1,300}["”]/g;
const MAX_LULL_WORDS = 8;

function partOf(clause: Clause): Part {
  const plain = clause.plain.replace(CUES.REQUEST, " ").trim().replace(/ +/g, " ");
  const isQuestion =
    clause.isQuestion ||
    plain !== clause.plain ||
    CUES.OPENS_QUESTION.test(plain) ||
    CUES.ASKS_IF_EVER.test(plain);
  return { clause, plain, isQuestion };
}

const mayBeOfHerLife = (part: Part): boolean =>
  !isTheirs(part) && !CUES.SEEKS_HELP.test(part.plain) && !CUES.JUST_NOW.test(part.plain);

const isOfHers = ({ plain }: Part): boolean => CUES.YOUR.test(plain) && !CUES.MY.test(plain);

function partsOfHer(parts: Part[]): Part[] {
  if (!parts.some(({ isQuestion }) => isQuestion)) return [];
  const isAlone = !parts.some(isTheirs);
  return parts.filter((part, index) => {
    if (isOfHers(part)) return true;
    const next = parts[index + 1];
    if (next?.isQuestion && CUES.HANDS_BACK.test(next.plain)) return !CUES.JUST_NOW.test(part.plain);
    const isToHer = CUES.YOU.test(part.plain) || (isAlone && CUES.CLIPPED.test(part.plain));
    return part.isQuestion && isToHer && mayBeOfHerLife(part);
  });
}

export function readAsk(text: string, language: Locale): Ask {
  // What they quote, someone else asked.
  const clauses = readClauses(
    text.replace(QUOTED, (quote) => (quote.includes("?") ? " " : quote)),
    language,
  );
  const parts = clauses.map(partOf);
  const says = (cue: RegExp): boolean => clauses.some(({ plain }) => cue.test(plain));
  const keysIn = (some: Part[]): Key[] => some.flatMap(({ clause }) => keysOf(clause.plain, language));
  const ofHer = partsOfHer(parts);
  const ofOthers = parts.some(isTheirs)
    ? []
    : parts.filter((part) => part.isQuestion && !ofHer.includes(part) && mayBeOfHerLife(part));
  const ofTaste = ofHer.filter(({ clause }) => asksOfTaste(clause));
  const tasted = keysIn(ofTaste).filter(({ isLight }) => !isLight);
  const questions = [...ofHer, ...ofOthers].filter((part) => !ofTaste.includes(part));
  const words = clauses.flatMap((clause) => clause.words);
  const subjects = words.filter(isSubject);
  const asks = parts.some(({ isQuestion }) => isQuestion);
  const isBare = subjects.length === 0;
  const pushes = says(CUES.PUSHES) || (asks && isBare && !says(CUES.YOU));
  const brought = subjects.map(({ folded }) => folded).filter((word) => !CUES.PUSH_WORDS.has(word));
  const invites = says(CUES.INVITES);
  return {
    language,
    asks,
    ofHer: keysIn(ofHer.filter((part) => questions.includes(part))),
    ofTaste: tasted.filter((key) => !isEveryday(key)),
    liked: tasted.some(isEveryday) ? tasted : [],
    isPersonal: questions.some(({ clause }) => isPersonal(clause)),
    probes: keysIn(ofHer.filter(({ clause }) => !isSmallTalk(clause))).some(({ isFunction }) => !isFunction),
    ofOthers: keysIn(ofOthers),
    pointsBack: ofOthers.some(({ plain }) => isBare || CUES.SOMEONE_ELSE.test(plain)),
    followsUp: followsUp(parts) && !invites,
    isBare,
    looksBack: says(CUES.LOOKS_BACK),
    wantsMore: says(CUES.WANTS_MORE) && !invites && !says(CUES.MY),
    invites,
    push:
      pushes && !invites && !says(CUES.LETS_GO) && !says(CUES.MY)
        ? keysOf(brought.join(" "), language)
        : null,
    leaves: says(CUES.LEAVES),
    isLull: !asks && subjects.length <= 1 && words.length <= MAX_LULL_WORDS,
    length: words.length,
  };
}

export const tellsOfTrouble = (text: string, language: Locale): boolean =>
  readClauses(text, language).some(({ plain, isQuestion }) => !isQuestion && CUES.TROUBLE.test(plain));
