import { join } from "node:path";
import { LOCALES, type Locale } from "../../lib/i18n/locale.ts";
import { ASKINGS, longChat, readChatCases } from "../cases.ts";
import { type Chat, readChats } from "./data.ts";

/** Every message is on a subject of its own, so context misleads, and most questions share no word with the answer. */
function scatteredChat(language: Locale): Chat {
  const cases = readChatCases(language);
  const turns = longChat(cases, language)
    .flat()
    .map((text, at) => ({ id: text, speaker: at % 2 ? "Ana" : "User", at: "2026-01-01T12:00:00Z", text }))
    .map((turn, at) => (turn.speaker === "Ana" ? { ...turn, id: String(at) } : turn));
  const questions = cases.facts.flatMap((fact) =>
    ASKINGS.map((category) => ({ question: fact[category], category, evidence: [fact.said] })),
  );
  return { name: `scattered-${language}`, language, speakers: ["User", "Ana"], turns, questions };
}

/** The companion chats that the weights are fitted on too. Those in `cases/recall/test` are kept out. */
export function readOwnChats(): Chat[] {
  return [...readChats(join(import.meta.dirname, "../cases/recall/dev")), ...LOCALES.map(scatteredChat)];
}
