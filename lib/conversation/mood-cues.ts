import { anywhere } from "../i18n/lists.ts";
import { LEAVES, TROUBLE } from "../memory/disclosure/cues.ts";
import { readClauses } from "../memory/thread/clauses.ts";
import { emotionIn } from "../memory/thread/emotion.ts";
import type { Message } from "../messages/log.ts";
import { featuresOf } from "../signals/heads/features.ts";
import { passagesOf } from "../signals/heads/passages.ts";
import { type Scores, scoreText } from "../signals/heads/score-text.ts";

/** `scores` are those stored when it was weighed for trust. They had the encoder, which hears what is only implied. */
export type Said = Pick<Message, "role" | "text" | "language" | "withheld" | "crisis" | "at"> & {
  scores?: Scores;
};

const SURE = 0.75;
const YES = 0.5;
const DOUBT = 0.3;
/** These borrow the words of bad news. To look worried at "sad to go" would be to ask them to stay. */
const NO_NEWS = anywhere(`
  to (go|leave|say (good)?bye), (that )?i (have to|gotta|must) (go|leave), miss(ed)? (you|u), (de|que) ir, ir embora, saudades? (de voce|de vc|suas?|tuas?)
  (was|been|being) (away|gone), (didnt|havent) (write|written|reply|replied|answer), sumi, sumido, sumida, sumico, demora
  im (dead|dying)$, dying to, morrendo de
`);

// Groups of the signals' lexicon.
const HARDSHIPS = [
  "harm",
  "risk",
  "fear",
  "bad.awful",
  "health.illness",
  "health.mind",
  "sadness.sad",
  "sadness.despair",
  "sadness.lonely",
  "sadness.hurt",
  "sadness.letdown",
];
export const GLADNESS = ["care.gladness", "joy.happy", "joy.excited", "joy.pride", "joy.love", "joy.thanks"];

/** Tells whether a text has any of some groups of the lexicon, with no negation before it. */
export function cuesOf(text: string): (groups: string[]) => boolean {
  const passages = passagesOf(text).map((passage) => featuresOf(passage).cues);
  return (groups) => passages.some((cues) => groups.some((group) => cues.has(group)));
}

export type Heard = { isBad: boolean; isHeavy: boolean; isGlad: boolean; isLeaving: boolean };

/** `isBad` is plain enough to show concern. `isHeavy` is any doubt, which is enough not to laugh. */
export function hear({ text, language, scores }: Said): Heard {
  const clauses = readClauses(text, language);
  const news = clauses.filter(({ plain }) => !NO_NEWS.test(plain));
  const isWhole = news.length === clauses.length;
  const told = isWhole ? text : news.map((clause) => clause.text).join(" ");
  const has = cuesOf(told);
  const felt = emotionIn(news);
  const { sadness, fear, anger, vulnerability, crisis, joy } = (isWhole && scores) || scoreText(told, null);
  const isTroubled = news.some(({ plain }) => TROUBLE.test(plain));
  const isLow = Math.max(sadness, fear) >= (has(HARDSHIPS) ? YES : SURE);
  const isLight = felt === "happy" || joy > Math.max(sadness, fear, YES) || has(["joy.laugh"]);
  const isBad = felt === "sad" || felt === "anxious" || ((isTroubled || isLow) && !isLight);
  const isUneasy = Math.max(sadness, fear, anger, crisis) >= DOUBT || vulnerability >= YES || has(HARDSHIPS);
  const isHeavy = isBad || isTroubled || isUneasy || felt === "angry" || felt === "tired";
  return {
    isBad,
    isHeavy,
    isGlad: felt === "happy" || (!isHeavy && joy >= YES && has(GLADNESS)),
    isLeaving: clauses.some(({ plain }) => LEAVES.test(plain)),
  };
}
