import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { Problem } from "../config/problem.ts";
import { anyOf } from "../db/any-of.ts";
import type { Db, Recalled, Tables } from "../db/tables.ts";
import { type Reader, reader, type Write, writeTogether } from "../db/together.ts";
import type { Locale } from "../i18n/locale.ts";
import { type Sealable, sealText, unsealText } from "./sealed-text.ts";

export type Message = {
  id: string;
  seq: number;
  role: "user" | "assistant";
  /** The reply that answers it. */
  replyId: string | null;
  /** The message that it was written in reply to, which may be gone. */
  quotedId: string | null;
  text: string;
  language: Locale;
  /** Whether long-term memory had consent when it was written. */
  memorable: boolean;
  /** Forgotten, veiled in a room, or turned down by her or the model's server: it stays on screen, and out of prompts and recall. */
  withheld: boolean;
  /** Withheld only for that refusal, which a retry lifts. */
  refused: boolean;
  /** Its author's name in a room, or in an imported file. Null otherwise. */
  speaker: string | null;
  /** The verdict of the crisis check, from when it was accepted or last edited. */
  crisis: boolean;
  edits: number;
  at: Date;
  /** The user's, when it was written. */
  timeZone: string;
};

/** Before every entry. Imported messages lie between this and zero, and what is said here above zero. */
export const LOG_START = -1_000_000_000;

export const isImported = ({ seq }: Pick<Message, "seq">): boolean => seq < 0;

export const isRemembered = (message: Message): boolean => message.memorable && !message.withheld;

type NewMessage = Omit<
  Message,
  "seq" | "role" | "withheld" | "refused" | "speaker" | "edits" | "quotedId" | "crisis"
> & {
  quotedId?: string | null;
  crisis?: boolean;
  authorId: string | null;
  forgotten?: boolean;
  refused?: boolean;
  /** These two are for a room. */
  speaker?: string;
  level?: number;
};

type Row = Selectable<Tables["messages"]>;

type MessageQuery = SelectQueryBuilder<Tables, "messages", Row>;

/** Where a conversation's log ends, and how often its past and its claims have changed. */
export type Head = { lastSeq: number; revision: number; claimsRevision: number };

const headOf = (db: Db, conversationId: string): SelectQueryBuilder<Tables, "conversations", Head> =>
  db
    .selectFrom("conversations")
    .select(["lastSeq", "revision", "claimsRevision"])
    .where("id", "=", conversationId);

/** It finds nothing once the conversation is gone. */
export const headReader = (db: Db, conversationId: string): Reader<Head | undefined> =>
  reader(headOf(db, conversationId), ([head]) => head);

/** Makes writers to one conversation take turns until the transaction ends. Gives nothing once it is gone. */
export function lockConversation(trx: Db, conversationId: string): Promise<Head | undefined> {
  return headOf(trx, conversationId).forNoKeyUpdate().executeTakeFirst();
}

/** Goes up when the past changes: an edit, a deletion, something forgotten, an import. */
export async function readRevision(db: Db, conversationId: string): Promise<number> {
  const { revision } = await db
    .selectFrom("conversations")
    .select("revision")
    .where("id", "=", conversationId)
    .executeTakeFirstOrThrow();
  return revision;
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

/** One character either way, since a ciphertext gives its length away. */
export const sealCrisis = (conversation: Sealable, id: string, crisis: boolean): Buffer =>
  sealText(conversation, `${id}/crisis`, crisis ? "1" : "0");

/** The writes that add a message to a locked conversation, whose log ends at `lastSeq`. */
export function appending(
  trx: Db,
  conversation: Sealable,
  { lastSeq }: Pick<Head, "lastSeq">,
  { text, crisis = false, speaker, ...given }: NewMessage,
): { message: Message; writes: Write[] } {
  const { quotedId = null, forgotten = false, refused = false, level = null } = given;
  const columns = {
    ...given,
    quotedId,
    forgotten,
    refused,
    level,
    veiled: false,
    edits: 0,
    conversationId: conversation.id,
    seq: lastSeq + 1,
    sealedText: sealText(conversation, given.id, text),
    sealedSpeaker: speaker === undefined ? null : sealText(conversation, `${given.id}/speaker`, speaker),
    sealedCrisis: given.authorId ? sealCrisis(conversation, given.id, crisis) : null,
  };
  const counted = trx
    .updateTable("conversations")
    .set((eb) => ({ lastSeq: columns.seq, userMessages: eb("userMessages", "+", given.authorId ? 1 : 0) }))
    .where("id", "=", conversation.id);
  return {
    message: toMessage(conversation, columns),
    writes: [counted, trx.insertInto("messages").values(columns)],
  };
}

/** It locks the conversation. */
export async function appendMessage(trx: Db, conversation: Sealable, added: NewMessage): Promise<Message> {
  const head = await headOf(trx, conversation.id).forNoKeyUpdate().executeTakeFirstOrThrow();
  const { message, writes } = appending(trx, conversation, head, added);
  await writeTogether(trx, writes);
  return message;
}

export function toMessage(conversation: Sealable, row: Row): Message {
  const {
    conversationId: _,
    authorId,
    sealedText,
    sealedSpeaker,
    sealedCrisis,
    forgotten,
    refused,
    veiled,
    level: __,
    ...columns
  } = row;
  return {
    ...columns,
    role: authorId ? "user" : "assistant",
    withheld: forgotten || refused || veiled,
    refused: refused && !forgotten && !veiled,
    text: unsealText(conversation, row.id, sealedText),
    speaker: sealedSpeaker && unsealText(conversation, `${row.id}/speaker`, sealedSpeaker),
    crisis: sealedCrisis !== null && unsealText(conversation, `${row.id}/crisis`, sealedCrisis) === "1",
  };
}

function logOf(db: Db, { id, startsAfter }: Sealable): SelectQueryBuilder<Tables, "messages", object> {
  const log = db.selectFrom("messages").where("conversationId", "=", id);
  return startsAfter === undefined ? log : log.where("seq", ">", startsAfter);
}

async function read(
  db: Db,
  conversation: Sealable,
  narrow: (query: MessageQuery) => MessageQuery,
): Promise<Message[]> {
  const rows = await narrow(logOf(db, conversation).selectAll()).execute();
  return rows.map((row) => toMessage(conversation, row));
}

const remembered = (query: MessageQuery): MessageQuery =>
  query.where((eb) => eb.and({ memorable: true, forgotten: false, refused: false, veiled: false }));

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

/** Oldest first: the latest `limit` after `seq`, with what was recalled for those that are replies. */
export function tailReader(
  db: Db,
  conversation: Sealable,
  seq: number,
  limit: number,
): Reader<{ message: Message; recalled: Recalled | null }[]> {
  const recalled = sql<Recalled | null>`(select recalled from perto.replies
    where replies.conversation_id = messages.conversation_id and replies.id = messages.id)`;
  const query = logOf(db, conversation).selectAll().select(recalled.as("recalled")).where("seq", ">", seq);
  return reader(query.orderBy("seq", "desc").limit(limit), (rows) =>
    rows.reverse().map(({ recalled, ...row }) => ({ message: toMessage(conversation, row), recalled })),
  );
}

/** Newest first, with no more than it takes to go through a great many. */
export async function textsBefore(
  db: Db,
  conversation: Sealable,
  limit: number,
  beforeSeq?: number,
): Promise<Pick<Message, "id" | "seq" | "text">[]> {
  const query = logOf(db, conversation).select(["id", "seq", "sealedText"]);
  const rows = await (beforeSeq === undefined ? query : query.where("seq", "<", beforeSeq))
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ id, seq, sealedText }) => ({ id, seq, text: unsealText(conversation, id, sealedText) }));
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

/** Oldest first: those after `afterSeq` and up to `lastSeq` that may be remembered. */
export function rememberedBetween(
  db: Db,
  conversation: Sealable,
  afterSeq: number,
  lastSeq: number,
): Promise<Message[]> {
  return read(db, conversation, (query) =>
    remembered(query).where("seq", ">", afterSeq).where("seq", "<=", lastSeq).orderBy("seq"),
  );
}

/** The latest that may be remembered, up to `lastSeq`. */
export async function lastRemembered(
  db: Db,
  conversation: Sealable,
  lastSeq: number,
): Promise<Message | undefined> {
  const [message] = await read(db, conversation, (query) =>
    remembered(query).where("seq", "<=", lastSeq).orderBy("seq", "desc").limit(1),
  );
  return message;
}

/** Oldest first. */
export function messagesAnsweredBy(db: Db, conversation: Sealable, replyId: string): Promise<Message[]> {
  return read(db, conversation, (query) => query.where("replyId", "=", replyId).orderBy("seq"));
}

/** In the order of `ids`. */
export async function messagesById(db: Db, conversation: Sealable, ids: string[]): Promise<Message[]> {
  if (ids.length === 0) return [];
  const found = await read(db, conversation, (query) => query.where("id", "=", anyOf(ids)));
  const byId = new Map(found.map((message) => [message.id, message]));
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}

/** What each of these was written in reply to, by the replying message's id. One that is gone is left out. */
export async function quotedBy(
  db: Db,
  conversation: Sealable,
  messages: Message[],
): Promise<Map<string, Message>> {
  const quoted = await messagesById(
    db,
    conversation,
    messages.flatMap(({ quotedId }) => quotedId ?? []),
  );
  return new Map(
    messages.flatMap(({ id, seq, quotedId }) => {
      // Clients choose ids, so a later message may have taken this one.
      const found = quoted.find((other) => other.id === quotedId && other.seq < seq);
      return found ? [[id, found]] : [];
    }),
  );
}

export async function requireMessage(db: Db, conversation: Sealable, id: string): Promise<Message> {
  const [message] = await messagesById(db, conversation, [id.toLowerCase()]);
  if (!message) throw new Problem("not_found", { detail: "There is no such message." });
  return message;
}

/** The latest message that a person sent here, or with `skip`, that many before it. */
export async function lastUserMessage(
  db: Db,
  conversation: Sealable,
  skip = 0,
): Promise<Message | undefined> {
  const [message] = await read(db, conversation, (query) =>
    query.where("authorId", "is not", null).where("seq", ">", 0).orderBy("seq", "desc").offset(skip).limit(1),
  );
  return message;
}

export async function countUserMessages(db: Db, conversationId: string): Promise<number> {
  const { userMessages } = await db
    .selectFrom("conversations")
    .select("userMessages")
    .where("id", "=", conversationId)
    .executeTakeFirstOrThrow();
  return userMessages;
}

export async function changeUserMessageCount(trx: Db, conversationId: string, by: number): Promise<void> {
  await trx
    .updateTable("conversations")
    .set((eb) => ({ userMessages: eb("userMessages", "+", by) }))
    .where("id", "=", conversationId)
    .execute();
}
