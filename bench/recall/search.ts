import { importChat } from "../../lib/conversation/import-chat.ts";
import { searchMemories } from "../../lib/conversation/search.ts";
import { LOG_START, messagesAfter } from "../../lib/messages/log.ts";
import { openBench } from "../harness.ts";
import { type Chat, DEPTHS, isByUser, printResults, type Result } from "./data.ts";

function toChatFile(chat: Chat): string {
  return chat.turns
    .map(({ speaker, at, text }) =>
      JSON.stringify({ name: speaker, is_user: isByUser(chat, speaker), send_date: at, mes: text }),
    )
    .join("\n");
}

/** Imports each conversation for a new user, and puts each question to the search that the memory page uses. */
export async function measureSearch(chats: Chat[]): Promise<void> {
  const bench = await openBench();
  const { runtime } = bench;
  const results: Result[] = [];
  const times: number[] = [];
  try {
    for (const chat of chats) {
      const { person, conversation } = await bench.join(chat.language);
      await importChat(runtime, person, conversation, toChatFile(chat));
      await bench.settle();
      const turns = chat.turns.filter(({ text }) => text.trim());
      const stored = await messagesAfter(runtime.db, conversation, LOG_START, turns.length + 1);
      const imported = stored.filter(({ speaker }) => speaker !== null);
      if (imported.length !== turns.length)
        throw new Error(
          `Only ${imported.length} of the ${turns.length} turns of ${chat.name} were imported.`,
        );
      const turnOf = new Map(imported.map(({ id }, at) => [id, turns[at]?.id]));
      for (const { question, category, evidence } of chat.questions) {
        const start = performance.now();
        const search = {
          q: question,
          kind: "episode",
          sort: "relevance",
          limit: Math.max(...DEPTHS),
        } as const;
        const memories = await searchMemories(runtime, person, conversation, search);
        times.push(performance.now() - start);
        const found = memories.map(({ messageIds }) => turnOf.get(messageIds[0] ?? "") ?? "her greeting");
        results.push({ chat: chat.name, category, evidence, found });
      }
    }
  } finally {
    await bench.close();
  }
  printResults(results);
  const median = times.sort((a, b) => a - b)[times.length >> 1] ?? 0;
  console.log(`A search took ${median.toFixed(0)} ms at the median, with embedding the question.`);
}
