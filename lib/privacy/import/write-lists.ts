import type { Insertable } from "kysely";
import type { Db, Recalled, Tables } from "../../db/tables.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { sealCrisis } from "../../messages/log.ts";
import { sealJson, sealText } from "../../messages/sealed-text.ts";
import type { Refuse } from "./refusal.ts";
import type { Incoming } from "./relationship.ts";
import { type Rename, renameForKey } from "./rename.ts";
import type { ListName, RowOf } from "./rows.ts";

export type Target = { trx: Db; conversation: Conversation; withLevels: boolean; refuse: Refuse };

type Writer = <Name extends ListName, Table extends keyof Tables>(
  name: Name,
  table: Table,
  toRow: (row: RowOf<Name>) => Omit<Insertable<Tables[Table]>, "conversationId"> | null,
) => Promise<void>;

type Writing = Target & { write: Writer; rename: Rename };

// Postgres's class of errors for a key that is repeated or leads nowhere, and for a failed check.
const BROKEN_CONSTRAINT = /^23/;
const RULINGS = new Set(["level_reached", "guarded", "paused", "pause_cleared"]);

function writerFor({ trx, conversation, refuse }: Target, incoming: Incoming): Writer {
  return async (list, table, toRow) => {
    for await (const { name, rows } of incoming.parts(list)) {
      const values = rows
        .map(toRow)
        .flatMap((row) => (row ? { ...row, conversationId: conversation.id } : []));
      if (values.length === 0) continue;
      await trx
        .insertInto(table)
        .values(values as never)
        .execute()
        .catch((error) => {
          throw BROKEN_CONSTRAINT.test(String(error?.code)) ? refuse("inconsistent", name) : error;
        });
    }
  };
}

function renamed(recalled: Recalled, { rename, withLevels }: Writing): Recalled {
  return {
    ...recalled,
    // Reflection reads from these which pages she has told.
    pageIds: withLevels ? recalled.pageIds : [],
    messageIds: recalled.messageIds.map(rename),
    claimIds: recalled.claimIds.map(rename),
    summaryIds: recalled.summaryIds.map(rename),
    quotedIds: recalled.quotedIds?.map(rename),
  };
}

async function writeLog(writing: Writing): Promise<void> {
  const { conversation, write, rename, withLevels } = writing;
  const replyIds = new Set<string | null>();
  await write("replies", "replies", ({ partialText, recalled, ...reply }) => {
    replyIds.add(reply.id);
    const isUnfinished = reply.status === "waiting" || reply.status === "streaming";
    return {
      ...reply,
      // An import asks no model for anything. The user can try it again.
      ...(isUnfinished && { status: "failed" as const, failure: "model_interrupted" as const }),
      recalled: recalled && JSON.stringify(renamed(recalled, writing)),
      sealedPartial: partialText === null ? null : sealText(conversation, reply.id, partialText),
    };
  });
  await write("messages", "messages", ({ role, text, speaker, crisis, ...message }) => {
    const id = rename(message.id);
    return {
      ...message,
      id,
      authorId: role === "user" ? conversation.ownerId : null,
      // A reply may have been replaced while the export was being written.
      replyId: replyIds.has(message.replyId) ? message.replyId : null,
      quotedId: message.quotedId && rename(message.quotedId),
      sealedText: sealText(conversation, id, text),
      sealedCrisis: crisis === null ? null : sealCrisis(conversation, id, crisis),
      sealedSpeaker: speaker === null ? null : sealText(conversation, `${id}/speaker`, speaker),
    };
  });
  await write("events", "events", (event) =>
    withLevels || !RULINGS.has(event.kind) ? { ...event, data: JSON.stringify(event.data) } : null,
  );
}

async function writeMemory({ conversation, write, rename }: Writing): Promise<void> {
  await write("facts", "claims", ({ claim, ...row }) => {
    const id = rename(row.id);
    const kept = { ...claim, replaces: claim.replaces.map(rename), corrects: claim.corrects.map(rename) };
    const messageId = row.messageId && rename(row.messageId);
    return { ...row, id, messageId, sealedClaim: sealJson(conversation, id, kept) };
  });
  await write("retractions", "retractions", ({ messageId, retractedId }) => ({
    messageId: rename(messageId),
    retractedId: rename(retractedId),
  }));
  await write("readings", "extractions", (row) => ({ ...row, messageId: rename(row.messageId) }));
  await write("summaries", "summaries", ({ text, ...row }) => {
    const id = rename(row.id);
    return { ...row, id, sealedText: sealText(conversation, id, text) };
  });
}

async function writeProgress({ trx, conversation, write }: Writing): Promise<void> {
  await write("trust", "trustEvents", ({ perception, event, ...row }) => ({
    ...row,
    sealedPerception: sealJson(conversation, `${row.messageId}/perception`, perception),
    sealedEvent: sealJson(conversation, `${row.messageId}/trust`, event),
  }));
  // Her life may be written differently here.
  const personaId = conversation.persona.id;
  const pages = await trx.selectFrom("pages").select("id").where("personaId", "=", personaId).execute();
  const pageIds = new Set(pages.map(({ id }) => id));
  await write("told", "disclosures", (row) => (pageIds.has(row.pageId) ? { ...row, personaId } : null));
}

/** Seals an export's lists into an empty conversation. With no cursors, reflection then builds all the rest. */
export async function writeLists(target: Target, incoming: Incoming): Promise<void> {
  const rename = await renameForKey(target.conversation, incoming);
  const writing = { ...target, rename, write: writerFor(target, incoming) };
  await writeLog(writing);
  await writeMemory(writing);
  if (target.withLevels) await writeProgress(writing);
}
