import { isCrisis } from "../care/crisis.ts";
import { HOUR } from "../config/clock.ts";
import { LEAVES, TROUBLE } from "../memory/disclosure/cues.ts";
import { readClauses } from "../memory/thread/clauses.ts";
import { emotionIn } from "../memory/thread/emotion.ts";
import type { Message } from "../messages/log.ts";
import type { Mood } from "../persona/moods.ts";
import { featuresOf } from "../signals/heads/features.ts";
import { passagesOf } from "../signals/heads/passages.ts";

/** How many of the latest messages her mood can rest on. */
export const MOOD_REACH = 6;
const SETTLES_AFTER = 3 * HOUR;

type Said = Pick<Message, "role" | "text" | "language" | "withheld" | "at">;

// Groups of the signals' lexicon. Longing and remorse are left out: "I missed you, sorry" is no bad news.
const HURTS = ["sadness.sad", "sadness.despair", "sadness.lonely", "sadness.hurt", "fear.worry"];
const MISFORTUNES = ["harm.death", "health.illness", "sadness.letdown", "sadness.tears", "bad.awful"];
const HARDSHIPS = ["harm", "risk", "fear", "bad", "health.mind", "life.money", "anger.quarrel"];
const WARMTH = ["close.romance", "care.presence", "care.patience", "trust.talks"];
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

type Heard = { isBad: boolean; isHeavy: boolean; isGlad: boolean; isWarm: boolean; isLeaving: boolean };

/** `isBad` is plain enough to show concern. `isHeavy` is any doubt, which is enough not to laugh. */
function hear({ text, language }: Said): Heard {
  const has = cuesOf(text);
  const clauses = readClauses(text, language);
  const felt = emotionIn(clauses);
  const isLeaving = clauses.some(({ plain }) => LEAVES.test(plain));
  const isWarm = has(["close.romance", "trust.talks"]);
  // "Sad to go" and "I'm dead 😂" use the words of bad news, and are none.
  const isFigurative = isLeaving || felt === "happy" || has(["joy.laugh"]);
  const isBad =
    clauses.some(({ plain }) => TROUBLE.test(plain)) ||
    (!isLeaving && (felt === "sad" || felt === "anxious")) ||
    (!isFigurative && has([...HURTS, ...MISFORTUNES]));
  const isHeavy =
    isBad || felt === "angry" || felt === "tired" || has([...HURTS, ...MISFORTUNES, ...HARDSHIPS]);
  return { isBad, isHeavy, isWarm, isLeaving, isGlad: felt === "happy" || has(GLADNESS) };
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
  const isCheerful = shown === "amused" || shown === "happy";
  if (isCheerful && said("isHeavy") && !said("isGlad")) return "tender";
  if (isCheerful && heard.some(({ isBad }) => isBad) && !said("isGlad")) return "tender";
  if (shown === "amused" && said("isHeavy")) return "happy";
  if (said("isLeaving")) return isCheerful ? shown : "calm";
  if (shown !== "calm" && shown !== "curious") return shown;
  if (said("isHeavy")) return shown;
  if (said("isWarm")) return "tender";
  return said("isGlad") ? "happy" : shown;
}
