import { readLines } from "../../progression/script.ts";
import type { Random } from "../../signals/random.ts";

const { everyday, questions, confiding, empathy } = readLines("en");
const LINES = [...everyday, ...questions, ...confiding, ...empathy];
const LASTING = [
  "My sister is called Noor",
  "I work as a nurse",
  "I live in Leeds",
  "I love cycling",
  "My dog is called Rex",
  "I am allergic to peanuts",
];
const SHARE_WITH_A_FACT = 0.1;

const OPENINGS = [
  "Oh, that does sound like a lot for one",
  "Ha, I would never have guessed that about your",
  "Well, there are worse ways to spend a whole",
  "Honestly, you handled more than most would in one",
  "Hm, something similar happened to me the other",
];
const TIMES = ["morning", "afternoon", "evening", "week", "day", "weekend", "night"];
const MIDDLES = [
  "Here it kept raining, so I stayed in with some",
  "Lately my own kitchen table has been buried under",
  "Earlier a neighbour came round and left me her",
  "Yesterday I walked across town just to look at",
  "Somehow my bag is always half full of old",
];
const THINGS = [
  "crosswords",
  "postcards",
  "seedlings",
  "records",
  "maps",
  "recipes",
  "photographs",
  "novels",
];
const ENDINGS = [
  "What happened after that, if you feel like telling?",
  "Would you go about it the same way again?",
  "Tell me how it turns out, because now I wonder.",
  "It is funny which small things stay with us.",
  "Some weeks are made of little moments like those.",
  "Who else has heard this story so far?",
];

const pick = (random: Random, from: string[]): string => from[Math.floor(random() * from.length)] ?? "";

/** Gives messages of two lines, never the same one twice, so that each can be told from the others in a prompt. */
export function userTexts(random: Random): () => string {
  const used = new Set<string>();
  return () => {
    for (;;) {
      const first = pick(random, random() < SHARE_WITH_A_FACT ? LASTING : LINES);
      const text = `${first}. ${pick(random, LINES)}`;
      if (used.size < used.add(text).size) return text;
    }
  };
}

/** Three sentences, about 30 words. */
export function replyText(random: Random): string {
  const of = (from: string[]): string => pick(random, from);
  return `${of(OPENINGS)} ${of(TIMES)}. ${of(MIDDLES)} ${of(THINGS)}. ${of(ENDINGS)}`;
}
