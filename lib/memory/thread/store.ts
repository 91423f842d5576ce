import { sql } from "kysely";
import { anyOf } from "../../db/any-of.ts";
import type { Db } from "../../db/tables.ts";
import { type Reader, readAlone, reader } from "../../db/together.ts";
import { type Sealable, sealJson, unsealJson } from "../../messages/sealed-text.ts";
import { NO_THREAD, type Thread, type ThreadNote, type Topic } from "./state.ts";

/** The thread as it stood after the message at `seq`. */
export type ThreadAt = { seq: number; thread: Thread };

export type ThreadStep = ThreadAt & { messageId: string; note: ThreadNote };

type TopicSpan = { topicId: string; messages: number; keyIds: string[] };

export const THREAD_START: ThreadAt = { seq: 0, thread: NO_THREAD };

// An undo replays no more than this of what came before it.
const CHECKPOINT_EVERY = 32;

export function threadReader(db: Db, conversation: Sealable): Reader<ThreadAt> {
  const query = db
    .selectFrom("threadNotes")
    .select(["messageId", "seq", "sealedThread"])
    .where("conversationId", "=", conversation.id)
    .where("sealedThread", "is not", null)
    .orderBy("seq", "desc")
    .limit(1);
  return reader(query, ([row]) =>
    row?.sealedThread
      ? { seq: row.seq, thread: unsealJson(conversation, `${row.messageId}/thread`, row.sealedThread) }
      : THREAD_START,
  );
}

export const latestThread = (db: Db, conversation: Sealable): Promise<ThreadAt> =>
  readAlone(threadReader(db, conversation));

export async function deleteNotesAfter(trx: Db, conversationId: string, seq: number): Promise<void> {
  await trx
    .deleteFrom("threadNotes")
    .where("conversationId", "=", conversationId)
    .where("seq", ">", seq)
    .execute();
}

/** `steps` follow on from `start`, which is what `latestThread` gave. */
export async function saveThread(
  trx: Db,
  conversation: Sealable,
  start: ThreadAt,
  steps: ThreadStep[],
): Promise<void> {
  if (steps.length === 0) return;
  const conversationId = conversation.id;
  await deleteNotesAfter(trx, conversationId, start.seq);
  await trx
    .updateTable("threadNotes")
    .set({ sealedThread: null })
    .where((eb) => eb.and({ conversationId, seq: start.seq, isCheckpoint: false }))
    .execute();

  const stretchOf = ({ seq }: ThreadAt): number => Math.floor(seq / CHECKPOINT_EVERY);
  const rows = steps.map((step, index) => {
    const { messageId, seq, note, thread } = step;
    const isCheckpoint = stretchOf(step) > stretchOf(steps[index - 1] ?? start);
    const keepsThread = isCheckpoint || index === steps.length - 1;
    return {
      conversationId,
      messageId,
      seq,
      isCheckpoint,
      topicId: note.topic?.id ?? null,
      isKey: note.isKey,
      sealedNote: sealJson(conversation, `${messageId}/note`, note),
      sealedThread: keepsThread ? sealJson(conversation, `${messageId}/thread`, thread) : null,
    };
  });
  await trx.insertInto("threadNotes").values(rows).execute();
}

export async function notesOf(
  db: Db,
  conversation: Sealable,
  messageIds: string[],
): Promise<Map<string, ThreadNote>> {
  const rows = await db
    .selectFrom("threadNotes")
    .select(["messageId", "sealedNote"])
    .where("conversationId", "=", conversation.id)
    .where("messageId", "=", anyOf(messageIds))
    .execute();
  return new Map(
    rows.map(({ messageId, sealedNote }) => [
      messageId,
      unsealJson(conversation, `${messageId}/note`, sealedNote),
    ]),
  );
}

/** The topics last talked about, newest first, each with its latest note's message. */
export function latestTopics(
  db: Db,
  conversationId: string,
  limit: number,
): Promise<(TopicSpan & { lastId: string })[]> {
  return db
    .selectFrom("threadNotes")
    .select((eb) => [
      eb.ref("topicId").$notNull().as("topicId"),
      eb.cast<number>(eb.fn.countAll(), "integer").as("messages"),
      sql<string[]>`coalesce(array_agg(message_id::text order by seq) filter (where is_key), '{}')`.as(
        "keyIds",
      ),
      sql<string>`(array_agg(message_id::text order by seq desc))[1]`.as("lastId"),
    ])
    .where("conversationId", "=", conversationId)
    .where("topicId", "is not", null)
    .groupBy("topicId")
    .orderBy((eb) => eb.fn.max("seq"), "desc")
    .limit(limit)
    .execute();
}

/** The topics of the messages that a search found, best first, other than `current`. */
export async function relatedTopics(
  db: Db,
  conversation: Sealable,
  current: Topic | null,
  foundIds: string[],
): Promise<Topic[]> {
  if (foundIds.length === 0) return [];
  const notes = await notesOf(db, conversation, foundIds);
  const topics = new Map<string, Topic>();
  for (const id of foundIds) {
    const { topic, change } = notes.get(id) ?? {};
    if (topic && change !== "aside" && topic.id !== current?.id && !topics.has(topic.id))
      topics.set(topic.id, topic);
  }
  return [...topics.values()];
}
