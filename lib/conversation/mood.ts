import { isCrisis } from "../care/crisis.ts";
import { HOUR } from "../config/clock.ts";
import { anywhere } from "../i18n/lists.ts";
import { LEAVES, TROUBLE } from "../memory/disclosure/cues.ts";
import { readClauses } from "../memory/thread/clauses.ts";
import { emotionIn } from "../memory/thread/emotion.ts";
import type { Message } from "../messages/log.ts";
import type { Mood } from "../persona/moods.ts";
import { featuresOf } from "../signals/heads/features.ts";
import { passagesOf } from "../signals/heads/passages.ts";
import { scoreText } from "../signals/heads/score-text.ts";

/** How many of the latest messages her mood can rest on. */
export const MOOD_REACH = 6;
const SETTLES_AFTER = 3 * HOUR;

type Said = Pick<Message, "role" | "text" | "language" | "withheld" | "at">;

const YES = 0.5;
/** These borrow the words of bad news. To look worried at "sad to go" would be to ask them to stay. */
const NO_NEWS = anywhere(`
  to (go|leave|say (good)?bye), (that )?i (have to|gotta|must) (go|leave), miss(ed)? (you|u), (de|que) ir, ir embora, saudades? (de voce|de vc|suas?|tuas?)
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
const WARMTH = ["close.romance", "care.presence", "trust.talks"];
const GLADNESS = ["care.gladness", "joy.happy", "joy.excited", "joy.pride", "joy.love", "joy.thanks"];

const ACTION = /\*([^*\n]{1,120})\*/g;
/** Gestures that the lexicon, which is about feelings, has no group for. */
const GESTURES: [Mood, RegExp][] = [
  ["amused", /\b(chuckl|snort|smirk|wink|cackl|pisca)/i],
  ["tender", /\b(blush|soft|gentl|squeez|cora\b|corad|suave|aperta)/i],
  ["curious", /\b(tilt|leans? in|eyebrow|inclina|sobrancelha)/i],
];

function cuesOf(text: string): (groups: string[]) => boolean {
  const passages = passagesOf(text).map((passage) => featuresOf(passage).cues);
  return (groups) => passages.some((cues) => groups.some((group) => cues.has(group)));
}

type Heard = { isBad: boolean; isHeavy: boolean; isGlad: boolean; isLeaving: boolean };

/** `isBad` is plain enough to show concern. `isHeavy` is any doubt, which is enough not to laugh. */
function hear({ text, language }: Said): Heard {
  const clauses = readClauses(text, language);
  const news = clauses.filter(({ plain }) => !NO_NEWS.test(plain));
  const told = news.length === clauses.length ? text : news.map((clause) => clause.text).join(" ");
  const has = cuesOf(told);
  const felt = emotionIn(news);
  const { sadness, fear, anger, vulnerability, crisis, joy } = scoreText(told, null);
  const isTroubled = news.some(({ plain }) => TROUBLE.test(plain));
  const isLow = Math.max(sadness, fear) >= YES && has(HARDSHIPS);
  const isLight = felt === "happy" || has(["joy.laugh"]);
  const isBad = felt === "sad" || felt === "anxious" || ((isTroubled || isLow) && !isLight);
  const isUneasy = Math.max(sadness, fear, anger, vulnerability, crisis) >= YES || has(HARDSHIPS);
  const isHeavy = isBad || isTroubled || isUneasy || felt === "angry" || felt === "tired";
  return {
    isBad,
    isHeavy,
    isGlad: felt === "happy" || (!isHeavy && joy >= YES && has(GLADNESS)),
    isLeaving: clauses.some(({ plain }) => LEAVES.test(plain)),
  };
}

function shownIn({ text }: Said): Mood {
  const has = cuesOf(text);
  const actions = [...text.matchAll(ACTION)].map(([, action]) => action).join(" ");
  const gesture = GESTURES.find(([, signs]) => signs.test(actions))?.[0];
  if (gesture) return gesture;
  if (has(["joy.laugh", "report.joke"])) return "amused";
  if (has(WARMTH)) return "tender";
  if (has(GLADNESS)) return "happy";
  return text.includes("?") || has(["surprise.strange"]) ? "curious" : "calm";
}

/** Her expression, from the `latest` messages, newest first. Time alone only ever brings her back to calm. */
export function moodOf(latest: Said[], isGuarded: boolean, now: number): Mood {
  const recent = latest
    .slice(0, MOOD_REACH)
    .filter(({ withheld, at }) => !withheld && now - at.getTime() < SETTLES_AFTER);
  const theirs = recent.filter(({ role }) => role === "user");
  if (theirs.some(({ text }) => isCrisis(text))) return "concerned";

  const heard = theirs.map(hear);
  // Several messages in a row get one reply, so all of them are what was just said.
  const reply = recent[0]?.role === "assistant" ? recent[0] : undefined;
  const earlier = recent.findIndex(({ role }, at) => at > 0 && role === "assistant");
  const inTurn = recent.slice(0, earlier < 0 ? undefined : earlier).filter(({ role }) => role === "user");
  const justSaid = heard.slice(0, inTurn.length);
  const said = (trait: keyof Heard): boolean => justSaid.some((message) => message[trait]);

  if (isGuarded) return recent.length === 0 || said("isLeaving") ? "calm" : "guarded";
  if (said("isBad")) return "concerned";
  const shown = reply ? shownIn(reply) : "calm";
  // Bad news weighs on the next few exchanges too, unless good news follows it.
  const isSubdued = said("isHeavy") || (heard.some(({ isBad }) => isBad) && !said("isGlad"));
  const isCheerful = shown === "amused" || shown === "happy";
  if (shown === "tender" || (isCheerful && !isSubdued)) return shown;
  if (said("isGlad")) return "happy";
  return isCheerful || said("isLeaving") ? "calm" : shown;
}
