import type { Localized } from "../../i18n/locale.ts";
import type { Insight } from "../consolidation.ts";
import type { Move } from "../procedural/moves.ts";

// Consolidation's insights are listed and searched with the facts. Prompts get them as the next move.

const MOVE_NAMES: Localized<Record<Move, string>> = {
  en: {
    ask: "questions",
    listen: "just being listened to",
    advise: "advice",
    joke: "jokes",
    story: "hearing stories",
    brief: "short replies",
  },
  pt: {
    ask: "perguntas",
    listen: "respostas que só acolhem",
    advise: "conselhos",
    joke: "piadas",
    story: "histórias",
    brief: "respostas curtas",
  },
};

export const insightId = (move: Move): string => `insight-${move}`;

export function insightText({ move, works }: Insight): Localized {
  return {
    en: `${works ? "Responds" : "Does not respond"} well to ${MOVE_NAMES.en[move]}`,
    pt: `${works ? "Reage" : "Não reage"} bem a ${MOVE_NAMES.pt[move]}`,
  };
}
