import type { Locale } from "../../lib/i18n/locale.ts";
import { draw } from "../../lib/memory/procedural/draw.ts";
import { MOVES, type Move, moveOf } from "../../lib/memory/procedural/moves.ts";
import { nextMove } from "../../lib/memory/procedural/next-move.ts";
import { readReaction } from "../../lib/memory/procedural/reaction.ts";
import type { Outcome } from "../../lib/memory/procedural/scores.ts";
import { asksTooMuch } from "../../lib/memory/working/moment.ts";
import type { Message } from "../../lib/messages/log.ts";
import type { Sentences } from "./sentences.ts";
import type { Population } from "./users.ts";

export const TURNS = 100;

export type Chat = { user: string; language: Locale; sentences: Sentences; population: Population };

/** What really happened, whatever the product made of it. `ceiling` is the mean chance of their best three moves. */
export type Turn = { move: Move; pleased: boolean; ceiling: number };

const pick = <Item>(items: readonly Item[], luck: number): Item =>
  items[Math.floor(luck * items.length)] as Item;

/** One conversation. Only text passes from the user to the product, and both arms meet the same luck. */
export function simulate({ user, language, sentences, population }: Chat, remembers: boolean): Turn[] {
  const outcomes: Outcome[] = [];
  const history: Message[] = [];
  // The chooser's luck comes from the message's number, so each user starts from a different one.
  const firstSeq = Math.floor(1e9 * draw(user, "seq"));
  return Array.from({ length: TURNS }, (_, turn) => {
    const luck = (what: string): number => draw(user, turn, what);
    // A reaction is read in the background, too late for the reply to the message that holds it.
    const known = outcomes.filter(({ replyId }) => remembers && replyId !== String(turn - 1));
    const suggested = nextMove(known, {
      history,
      seq: firstSeq + 2 * turn,
      emotion: "neutral",
      hasStory: true,
      mayAsk: !asksTooMuch(history),
    }).move;
    const move = luck("obeys") < population.obedience ? suggested : pick(MOVES, luck("strays"));
    const lines = sentences.moves[move];
    const reply = { role: "assistant", text: pick(lines.replies, luck("reply")), language } as Message;
    history.push(reply);

    const taste = population.taste(user, turn / TURNS);
    const pleased = luck("pleased") < taste[move];
    const verdicts = pleased ? lines.pleased : lines.displeased;
    const text = pick(luck("tells") < population.candour ? verdicts : sentences.neutral, luck("answer"));

    const read = moveOf(reply, suggested);
    const success = readReaction({ text, language }, { ...reply, move: read });
    if (success !== null) outcomes.push({ move: read, success, replyId: String(turn) });
    const best = Object.values(taste).sort((one, other) => other - one);
    return { move, pleased, ceiling: best.slice(0, 3).reduce((sum, chance) => sum + chance / 3, 0) };
  });
}

export const isRepeat = (turns: Turn[], at: number): boolean => turns[at]?.move === turns[at - 1]?.move;

/** A B A B, or A A A. */
export function isLoop(turns: Turn[], at: number): boolean {
  const [now, last, second, third] = [0, 1, 2, 3].map((back) => turns[at - back]?.move);
  return now === second && (now === last || last === third);
}
