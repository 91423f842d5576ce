import type { Db } from "../db/tables.ts";
import { reader, readTogether } from "../db/together.ts";
import { type ToldPage, toldReader } from "../memory/disclosures.ts";
import type { Outcome } from "../memory/procedural/scores.ts";
import { outcomeReaders, outcomesOf } from "../memory/procedural/store.ts";
import { THREAD_START, type ThreadAt, threadReader } from "../memory/thread/store.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import type { Summary } from "../memory/working/summaries.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Head, headReader, LOG_START, type Message, tailReader } from "../messages/log.ts";
import { unsealText } from "../messages/sealed-text.ts";
import { perceptionsReader, type Relationship, relationshipReader } from "../progression/store.ts";
import { EARLIER_MESSAGES } from "../signals/analyser.ts";
import { vectorsForThread } from "./follow-thread.ts";
import { DISCLOSURES } from "./reflection/disclose.ts";
import type { Services } from "./services.ts";
import type { Tail } from "./tail-cache.ts";

/** All that a turn needs of a conversation and that does not depend on what was just said, as of one moment. */
export type Recent = Tail &
  Head & {
    relationship: Relationship;
    /** Newest first. */
    summaries: Summary[];
    /** As far as reflection has followed it. */
    thread: ThreadAt;
    outcomes: Outcome[];
    /** What she has told, in the replies up to `seq`. */
    told: { seq: number; pages: ToldPage[] };
  };

// A prompt's history, and room for the messages that are being answered.
const MESSAGES = MAX_HISTORY_MESSAGES + 16;
// Those of the longest window, and as many again for what came before it.
const SUMMARIES = 40;

const NO_TAIL: Tail = {
  revision: 0,
  lastSeq: 0,
  messages: [],
  recalled: new Map(),
  perceptions: [],
  vectors: new Map(),
};

/** One statement, which takes from the log only what has come since `known`. */
async function readSince(db: Db, conversation: Conversation, known: Tail): Promise<Recent | null> {
  const conversationId = conversation.id;
  const summaries = db
    .selectFrom("summaries")
    .select(["id", "firstSeq", "lastSeq", "status", "at", "sealedText"])
    .where("conversationId", "=", conversationId)
    .orderBy("lastSeq", "desc")
    .limit(SUMMARIES);
  const cursor = db
    .selectFrom("reflectionCursors")
    .select("seq")
    .where("conversationId", "=", conversationId)
    .where("step", "=", DISCLOSURES.name);
  const { head, added, perceived, toldSeq, toldPages, ...read } = await readTogether(db, {
    head: headReader(db, conversationId),
    added: tailReader(db, conversation, known.lastSeq, MESSAGES),
    perceived: perceptionsReader(db, conversation, known.perceptions.at(-1)?.seq ?? 0, EARLIER_MESSAGES),
    relationship: relationshipReader(db, conversationId),
    thread: threadReader(db, conversation),
    summaries: reader(summaries, (rows) =>
      rows.map(({ sealedText, ...row }) => ({ ...row, text: unsealText(conversation, row.id, sealedText) })),
    ),
    toldSeq: reader(cursor, ([row]) => row?.seq ?? LOG_START),
    toldPages: toldReader(db, conversationId),
    ...outcomeReaders(db, conversationId),
  });
  if (!head) return null;
  if (known !== NO_TAIL && (head.revision !== known.revision || head.lastSeq < known.lastSeq))
    return readSince(db, conversation, NO_TAIL);

  const messages = [...known.messages, ...added.map(({ message }) => message)].slice(-MESSAGES);
  const recalled = new Map(known.recalled);
  for (const each of added) if (each.recalled) recalled.set(each.message.id, each.recalled);
  for (const { id, seq } of known.messages) if (seq < (messages[0]?.seq ?? 0)) recalled.delete(id);
  return {
    ...head,
    messages,
    recalled,
    perceptions: [...known.perceptions, ...perceived].slice(-EARLIER_MESSAGES),
    vectors: known.vectors,
    relationship: read.relationship,
    summaries: read.summaries,
    thread: read.thread,
    outcomes: outcomesOf(read),
    told: { seq: toldSeq, pages: toldPages },
  };
}

/** Without long-term memory it has no summaries, stored thread or outcomes. Inside a transaction, `db` is that. */
export async function readRecent(
  services: Services,
  conversation: Conversation,
  usesMemory: boolean,
  db = services.db,
): Promise<Recent> {
  const { tails } = services;
  const read = await readSince(db, conversation, tails.get(conversation.id) ?? NO_TAIL);
  if (!read) throw new Error("The conversation is gone.");
  const recent = usesMemory ? read : { ...read, summaries: [], thread: THREAD_START, outcomes: [] };
  const vectors = await vectorsForThread(services, db, conversation, recent);
  const { revision, lastSeq, messages, recalled, perceptions } = recent;
  tails.set(conversation.id, { revision, lastSeq, messages, recalled, perceptions, vectors });
  return { ...recent, vectors };
}

export const isCurrent = (recent: Recent, head: Head | undefined): boolean =>
  recent.lastSeq === head?.lastSeq && recent.revision === head.revision;

/** For the message that has just become the log's last. */
export function withMessage(recent: Recent, message: Message): Recent {
  return { ...recent, lastSeq: message.seq, messages: [...recent.messages, message] };
}
