import { importChat } from "../../lib/conversation/import-chat.ts";
import { searchMemories } from "../../lib/conversation/search.ts";
import { LOG_START, messagesAfter } from "../../lib/messages/log.ts";
import { type Bench, type Member, openBench } from "../harness.ts";
import { rememberVectors } from "../speed/conversations.ts";
import { type Chat, DEPTHS, isByUser, printResults, type Result } from "./data.ts";

function toChatFile(chat: Chat): string {
  return chat.turns
    .map(({ speaker, at, text }) =>
      JSON.stringify({ name: speaker, is_user: isByUser(chat, speaker), send_date: at, mes: text }),
    )
    .join("\n");
}

/** A conversation in the product, with the id of the turn that each message came from. */
export type Imported = Member & { turnOf: Map<string, string | undefined> };

/** Imports it for a new user, and waits until it is embedded and read. */
export async function bringIn({ runtime, join, settle }: Bench, chat: Chat): Promise<Imported> {
  const { person, conversation } = await join(chat.language);
  await importChat(runtime, person, conversation, toChatFile(chat));
  await settle();
  const turns = chat.turns.filter(({ text }) => text.trim());
  const stored = await messagesAfter(runtime.db, conversation, LOG_START, turns.length + 1);
  const imported = stored.filter(({ speaker }) => speaker !== null);
  if (imported.length !== turns.length)
    throw new Error(`Only ${imported.length} of the ${turns.length} turns of ${chat.name} were imported.`);
  return { person, conversation, turnOf: new Map(imported.map(({ id }, at) => [id, turns[at]?.id])) };
}

/** The turns that the memory page's search finds, best first. */
export async function findTurns({ runtime }: Bench, imported: Imported, q: string): Promise<string[]> {
  const search = { q, kind: "episode", sort: "relevance", limit: Math.max(...DEPTHS) } as const;
  const memories = await searchMemories(runtime, imported.person, imported.conversation, search);
  return memories.map(({ messageIds }) => imported.turnOf.get(messageIds[0] ?? "") ?? "her greeting");
}

export async function measureSearch(chats: Chat[], { cache }: { cache?: string }): Promise<void> {
  const bench = await openBench();
  const results: Result[] = [];
  try {
    if (cache) await rememberVectors(bench.runtime.embedder, { cache });
    for (const chat of chats) {
      const imported = await bringIn(bench, chat);
      for (const { question, category, evidence } of chat.questions)
        results.push({
          chat: chat.name,
          category,
          evidence,
          found: await findTurns(bench, imported, question),
        });
    }
  } finally {
    await bench.close();
  }
  printResults(results);
}
