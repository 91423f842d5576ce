import type { Db } from "../../db/tables.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { lockConversation, type Message, messagesAfter } from "../../messages/log.ts";
import type { Services } from "../services.ts";
import { readCursor, saveCursor } from "./cursors.ts";

/** A stretch of the log, after `afterSeq` and up to `lastSeq`. After a deletion it may hold no message. */
export type Span = { afterSeq: number; lastSeq: number; messages: Message[]; endsLog: boolean };

export type Write = (trx: Db) => Promise<unknown>;

export type ReflectionStep = {
  /** Names its cursor. A new name starts again from the first message. */
  name: string;
  batch: number;
  /** False during an outage, which is waited out and never counted against a message. */
  isAvailable?(): Promise<boolean>;
  /** Does the slow part with no transaction open. The write replaces whatever the span gave before. */
  prepare(services: Services, conversation: Conversation, span: Span): Promise<Write>;
};

export const MAX_FAILURES = 3;

/** Takes a step one batch further. True when it has more that it could do now. */
export async function catchUp(
  services: Services,
  conversation: Conversation,
  step: ReflectionStep,
): Promise<boolean> {
  const { db, log } = services;
  const key = { conversationId: conversation.id, step: step.name };
  const cursor = await readCursor(db, key);
  if (cursor.seq >= cursor.lastSeq) return false;

  // After a failure it goes one message at a time, to find the one at fault.
  const size = cursor.failures > 0 ? 1 : step.batch;
  const found = await messagesAfter(db, conversation, cursor.seq, size + 1);
  const messages = found.slice(0, size);
  const endsLog = found.length <= size;
  const lastMessageSeq = messages.at(-1)?.seq ?? cursor.lastSeq;
  // The log may end in an event and not a message.
  const lastSeq = endsLog ? Math.max(cursor.lastSeq, lastMessageSeq) : lastMessageSeq;

  // False when an undo or another worker came first, which makes the work void.
  const commit = (write: Write): Promise<boolean> =>
    db.transaction().execute(async (trx) => {
      await lockConversation(trx, conversation.id);
      const { seq, revision } = await readCursor(trx, key);
      if (seq !== cursor.seq || revision !== cursor.revision) return false;
      await write(trx);
      return true;
    });

  try {
    const write = await step.prepare(services, conversation, {
      afterSeq: cursor.seq,
      lastSeq,
      messages,
      endsLog,
    });
    const isCommitted = await commit(async (trx) => {
      await write(trx);
      await saveCursor(trx, key, { seq: lastSeq });
    });
    return !isCommitted || !endsLog;
  } catch (error) {
    if (step.isAvailable && !(await step.isAvailable())) return false;
    const failures = cursor.failures + 1;
    const givesUp = failures >= MAX_FAILURES;
    log.warn(
      { error, ...key, seq: lastMessageSeq },
      givesUp ? "skipped a message" : "a reflection step failed",
    );
    await commit((trx) =>
      saveCursor(trx, key, givesUp ? { seq: lastMessageSeq, skipped: true } : { seq: cursor.seq, failures }),
    );
    return givesUp;
  }
}
