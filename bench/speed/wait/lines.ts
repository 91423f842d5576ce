import { draw } from "../../../lib/memory/procedural/draw.ts";
import { readLines } from "../../progression/script.ts";

const { everyday, questions, confiding, empathy } = readLines("en");
const shuffled = [...everyday, ...questions, ...confiding, ...empathy].sort((a, b) => draw(a) - draw(b));
const OLD_LINES = 127;

/** What the histories are made of. */
export const OLD = shuffled.slice(0, OLD_LINES);

const OPENINGS = [
  "Oh, go on.",
  "That makes sense to me.",
  "Ha, I did not see that coming.",
  "Hm, let me think about that.",
  "Good for you, honestly.",
  "That sounds like quite a day.",
  "Well, that is one way to do it.",
];
const ENDINGS = [
  "I keep picturing it, and it gets better each time.",
  "What happened after that?",
  "It was pouring here, so I stayed in with some tea and a crossword.",
  "Some weeks are made of little things like that.",
  "Would you do it the same way again?",
  "I would have taken twice as long about it.",
  "My afternoon was mostly laundry, so you are winning.",
  "Tell me how it turns out, because now I am curious.",
  "It is funny what stays with us.",
  "Who else knows about it?",
  "I will be thinking about that on the bus home.",
];

export const HERS = Array.from(
  { length: OPENINGS.length * ENDINGS.length },
  (_, index) => `${OPENINGS[index % OPENINGS.length]} ${ENDINGS[index % ENDINGS.length]}`,
);

/** Messages of so many lines each, which are in no history. None comes twice, so that no cache knows it. */
export function* newMessages(lines: number): Generator<string, never> {
  const fresh = shuffled.slice(OLD_LINES);
  for (let at = 0; at < fresh.length; at++)
    yield Array.from({ length: lines }, (_, line) => fresh[(at + 37 * line) % fresh.length]).join(". ");
  throw new Error(`There are only ${fresh.length} messages to send. Ask for fewer turns.`);
}
