import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "../db/tables.ts";
import type { Locale } from "../i18n/locale.ts";
import { type Sealable, sealText, unsealText } from "./sealed-text.ts";

export type Message = {
  id: string;
  seq: number;
  role: "user" | "assistant";
  /** The reply that answers it. */
  replyId: string | null;
  text: string;
  language: Locale;
  /** Whether long-term memory had consent when it was written. */
  memorable: boolean;
  at: Date;
};

type NewMessage = Omit<Message, "seq" | "role"> & { authorId: string | null };

type MessageQuery = SelectQueryBuilder<Tables, "messages", Tables["messages"]>;

/** Makes writers to one conversation take turns until the transaction ends. */
export async function lockConversation(trx: Db, conversationId: string): Promise<void> {
  await trx
    .selectFrom("conversations")
    .select("id")
    .where("id", "=", conversationId)
    .forNoKeyUpdate()
    .execute();
}

/** It locks the conversation too, so entries commit in the order of their numbers and a cursor misses none. */
export async function takeSeq(trx: Db, conversationId: string): Promise<number> {
  const { lastSeq } = await trx
    .updateTable("conversations")
    .set((eb) => ({ lastSeq: eb("lastSeq", "+", 1) }))
    .where("id", "=", conversationId)
    .returning("lastSeq")
    .executeTakeFirstOrThrow();
  return lastSeq;
}

export async function appendMessage(trx: Db, conversation: Sealable, message: NewMessage): Promise<Message> {
  const { text, ...columns } = message;
  const row = {
    ...columns,
    conversationId: conversation.id,
    seq: await takeSeq(trx, conversation.id),
    sealedText: sealText(conversation, message.id, text),
  };
  await trx.insertInto("messages").values(row).execute();
  return toMessage(row, text);
}

function toMessage(row: Tables["messages"], text: string): Message {
  const { id, seq, replyId, language, memorable, at } = row;
  return { id, seq, role: row.authorId ? "user" : "assistant", replyId, text, language, memorable, at };
}

async function read(
  db: Db,
  conversation: Sealable,
  narrow: (query: MessageQuery) => MessageQuery,
): Promise<Message[]> {
  const rows = await narrow(
    db.selectFrom("messages").selectAll().where("conversationId", "=", conversation.id),
  ).execute();
  return rows.map((row) => toMessage(row, unsealText(conversation, row.id, row.sealedText)));
}

/** Newest first. */
export function latestMessages(
  db: Db,
  conversation: Sealable,
  limit: number,
  beforeSeq?: number,
): Promise<Message[]> {
  return read(db, conversation, (query) =>
    (beforeSeq === undefined ? query : query.where("seq", "<", beforeSeq))
      .orderBy("seq", "desc")
      .limit(limit),
  );
}

/** Oldest first. */
export function messagesAfter(
  db: Db,
  conversation: Sealable,
  seq: number,
  limit: number,
): Promise<Message[]> {
  return read(db, conversation, (query) => query.where("seq", ">", seq).orderBy("seq").limit(limit));
}

/** Oldest first. */
export function messagesAnsweredBy(db: Db, conversation: Sealable, replyId: string): Promise<Message[]> {
  return read(db, conversation, (query) => query.where("replyId", "=", replyId).orderBy("seq"));
}

/** In the order of `ids`. */
export async function messagesById(db: Db, conversation: Sealable, ids: string[]): Promise<Message[]> {
  if (ids.length === 0) return [];
  const found = await read(db, conversation, (query) => query.where("id", "in", ids));
  return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** The latest message from a person, or with `skip`, that many before it. */
export async function lastUserMessage(
  db: Db,
  conversation: Sealable,
  skip = 0,
): Promise<Message | undefined> {
  const [message] = await read(db, conversation, (query) =>
    query.where("authorId", "is not", null).orderBy("seq", "desc").offset(skip).limit(1),
  );
  return message;
}

export async function countUserMessages(db: Db, conversationId: string): Promise<number> {
  const { count } = await db
    .selectFrom("messages")
    .select((eb) => eb.fn.countAll().as("count"))
    .where("conversationId", "=", conversationId)
    .where("authorId", "is not", null)
    .executeTakeFirstOrThrow();
  return Number(count);
}
