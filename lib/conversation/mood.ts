import { HOUR } from "../config/clock.ts";
import { onceEach } from "../config/once-each.ts";
import type { Mood } from "../persona/moods.ts";
import { cuesOf, GLADNESS, type Heard, hear, type Said } from "./mood-cues.ts";

/** How many of the latest messages her mood can rest on. */
export const MOOD_REACH = 6;
const SETTLES_AFTER = 3 * HOUR;

const WARMTH = ["close.romance", "care.presence", "trust.talks"];
const ACTION = /\*([^*\n]{1,120})\*/g;
/** Gestures that the lexicon, which is about feelings, has no group for. */
const GESTURES: [Mood, RegExp][] = [
  ["amused", /\b(chuckl|snort|smirk|wink|cackl|pisca)/i],
  ["tender", /\b(blush|soft|gentl|squeez|cora\b|corad|suave|aperta)/i],
  ["curious", /\b(tilt|leans? in|eyebrow|inclina|sobrancelha)/i],
];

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

// An open chat asks again every few seconds, about the same messages.
const heardOnce = onceEach(hear);
const shownOnce = onceEach(shownIn);

/** Her expression, from the `latest` messages, newest first. Time alone only ever brings her back to calm. */
export function moodOf(latest: Said[], isGuarded: boolean, now: number): Mood {
  const recent = latest
    .slice(0, MOOD_REACH)
    .filter(({ withheld, at }) => !withheld && now - at.getTime() < SETTLES_AFTER);
  const theirs = recent.filter(({ role }) => role === "user");
  if (theirs.some(({ crisis }) => crisis)) return "concerned";

  const heard = theirs.map(heardOnce);
  // Several messages in a row get one reply, so all of them are what was just said.
  const reply = recent[0]?.role === "assistant" ? recent[0] : undefined;
  const earlier = recent.findIndex(({ role }, at) => at > 0 && role === "assistant");
  const inTurn = recent.slice(0, earlier < 0 ? undefined : earlier).filter(({ role }) => role === "user");
  const justSaid = heard.slice(0, inTurn.length);
  const said = (trait: keyof Heard): boolean => justSaid.some((message) => message[trait]);

  if (isGuarded) return recent.length === 0 || said("isLeaving") ? "calm" : "guarded";
  if (said("isBad")) return "concerned";
  const shown = reply ? shownOnce(reply) : "calm";
  // Bad news weighs on the next few exchanges too, unless good news follows it.
  const isSubdued = said("isHeavy") || (heard.some(({ isBad }) => isBad) && !said("isGlad"));
  const isCheerful = shown === "amused" || shown === "happy";
  if (shown === "tender" || (isCheerful && !isSubdued)) return shown;
  if (said("isGlad")) return "happy";
  return isCheerful || said("isLeaving") ? "calm" : shown;
}
