import type { Locale } from "../../lib/i18n/locale.ts";
import { MOVES, moveOf } from "../../lib/memory/procedural/moves.ts";
import { readReaction } from "../../lib/memory/procedural/reaction.ts";
import type { Sentences } from "./sentences.ts";

export const TRUTHS = { pleased: true, displeased: false, neutral: null };

export type Verdict = { truth: keyof typeof TRUTHS; text: string; read: boolean | null };

/** Each sentence of the user's, after each reply that it may follow. */
export function readVerdicts({ moves, neutral }: Sentences, language: Locale): Verdict[] {
  return MOVES.flatMap((move) =>
    moves[move].replies.flatMap((text) => {
      const reply = { text, language, move: moveOf({ text, language }, move) };
      const read = (truth: Verdict["truth"], texts: string[]): Verdict[] =>
        texts.map((next) => ({ truth, text: next, read: readReaction({ text: next, language }, reply) }));
      const { pleased, displeased } = moves[move];
      return [...read("pleased", pleased), ...read("displeased", displeased), ...read("neutral", neutral)];
    }),
  );
}

/** For each reply of hers, whether the move that it makes is recognised. */
export function recogniseMoves({ moves }: Sentences, language: Locale, isSuggested: boolean): boolean[] {
  return MOVES.flatMap((move) =>
    moves[move].replies.map((text) => moveOf({ text, language }, isSuggested ? move : null) === move),
  );
}
