import type { Db } from "../../db/tables.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { LOG_START, messagesAfter } from "../../messages/log.ts";
import { PAGE_ROWS } from "./dataset.ts";

/** The chat as SillyTavern's JSONL, a batch of lines at a time. */
export async function* sillyTavernChat(
  db: Db,
  conversation: Conversation & { lastSeq: number; createdAt: Date },
  userName: string,
): AsyncGenerator<string> {
  const names = { user: userName || "User", assistant: conversation.persona.name };
  const header = {
    user_name: names.user,
    character_name: names.assistant,
    create_date: conversation.createdAt,
    chat_metadata: {},
  };
  yield `${JSON.stringify(header)}\n`;
  for (let after = LOG_START; after < conversation.lastSeq; ) {
    const batch = await messagesAfter(db, conversation, after, PAGE_ROWS);
    const lines = batch
      .filter(({ seq }) => seq <= conversation.lastSeq)
      .map(({ role, speaker, withheld, at, text }) => ({
        name: speaker || names[role],
        is_user: role === "user",
        // There as here, it stays on screen and out of the prompt.
        is_system: withheld,
        send_date: at,
        mes: text,
        extra: role === "user" ? {} : { ai_generated: true },
      }));
    yield lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    after = batch.at(-1)?.seq ?? conversation.lastSeq;
  }
}
