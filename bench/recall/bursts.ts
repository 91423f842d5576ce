import { splitSentences } from "../../lib/i18n/sentences.ts";
import { episodeTerms } from "../../lib/memory/episodic/episode.ts";
import type { Chat } from "./data.ts";

/**
 * The same conversation as people text: one lower-case sentence a message. Of each turn that answers a question,
 * the sentence that shares most with the answer and the question becomes the evidence.
 */
export function inBursts(chat: Chat): Chat {
  const pieces = new Map(
    chat.turns.map((turn) => {
      const { sentences, rest } = splitSentences(turn.text);
      const texts = [...sentences, rest].map((text) => text.trim().toLowerCase()).filter(Boolean);
      return [turn.id, texts.map((text, at) => ({ ...turn, id: `${turn.id}/${at}`, text }))];
    }),
  );
  const shared = (a: string, b: string): number =>
    new Set(episodeTerms(a, chat.language)).intersection(new Set(episodeTerms(b, chat.language))).size;
  return {
    ...chat,
    turns: [...pieces.values()].flat(),
    questions: chat.questions.flatMap((asked) => {
      const fit = (text: string): number =>
        2 * shared(text, String(asked.answer)) + shared(text, asked.question);
      const evidence = asked.evidence.flatMap((id) => {
        const [best] = (pieces.get(id) ?? []).toSorted((a, b) => fit(b.text) - fit(a.text));
        return best && fit(best.text) > 0 ? best.id : [];
      });
      return evidence.length > 0 ? { ...asked, evidence } : [];
    }),
  };
}
