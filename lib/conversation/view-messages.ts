import type { Db } from "../db/tables.ts";
import { previewOf } from "../i18n/preview.ts";
import { readThumbs } from "../memory/procedural/store.ts";
import type { Conversation } from "../messages/conversations.ts";
import { isImported, type Message, quotedBy } from "../messages/log.ts";
import { stoppedAmong } from "../messages/replies.ts";
import type { MessageView, QuoteView } from "./views.ts";

function viewQuote(id: string, quoted: Message | undefined): QuoteView {
  if (!quoted) return { id, role: null, speaker: null, text: null };
  return { id, role: quoted.role, speaker: quoted.speaker, text: previewOf(quoted.text) };
}

/** For a message with no thumb and no quote. */
export function viewPlainly(message: Message, stopped: boolean): MessageView {
  const { id, seq, role, text, at, crisis, speaker, edits, withheld, refused } = message;
  const edited = edits > 0;
  return {
    id,
    seq,
    role,
    text,
    at: at.toISOString(),
    crisis,
    speaker,
    edited,
    withheld,
    refused,
    thumb: null,
    quote: null,
    stopped,
  };
}

/** Reads what these messages show beside their text, and gives the function that views any of them. */
export async function viewerOf(
  db: Db,
  conversation: Conversation,
  messages: Message[],
): Promise<(message: Message) => MessageView> {
  const hers = messages.filter((message) => message.role === "assistant" && !isImported(message));
  const thumbs = await readThumbs(db, conversation.id, hers);
  const stopped = await stoppedAmong(
    db,
    conversation.id,
    hers.map(({ id }) => id),
  );
  const quoted = await quotedBy(db, conversation, messages);
  return (message) => {
    const { id, quotedId } = message;
    const isLiked = thumbs.get(id) ?? null;
    return {
      ...viewPlainly(message, stopped.has(id)),
      thumb: isLiked === null ? null : isLiked ? "up" : "down",
      quote: quotedId ? viewQuote(quotedId, quoted.get(id)) : null,
    };
  };
}

export async function viewMessage(
  db: Db,
  conversation: Conversation,
  message: Message,
): Promise<MessageView> {
  return (await viewerOf(db, conversation, [message]))(message);
}
