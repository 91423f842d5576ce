import { randomUUID } from "node:crypto";
import { changeProfile } from "../../../lib/accounts/people.ts";
import { MINUTE } from "../../../lib/config/clock.ts";
import { perceiveMessage } from "../../../lib/conversation/perceive.ts";
import { rulesOf } from "../../../lib/conversation/trust.ts";
import type { Recalled } from "../../../lib/db/tables.ts";
import { saveMessageVectors } from "../../../lib/memory/vectors.ts";
import { type Conversation, openConversation } from "../../../lib/messages/conversations.ts";
import { latestMessages, sealCrisis } from "../../../lib/messages/log.ts";
import { sealText } from "../../../lib/messages/sealed-text.ts";
import type { Embedding } from "../../../lib/models/embedder.ts";
import { saveWeighed } from "../../../lib/progression/store.ts";
import { weigh } from "../../../lib/progression/weigh.ts";
import type { Runtime } from "../../../lib/runtime.ts";
import { EARLIER_MESSAGES } from "../../../lib/signals/analyser.ts";

/** What each side says, in turn and round again, with the vector of each line. */
export type Script = { theirs: string[]; hers: string[]; vectors: Map<string, Embedding[]> };

const TURNS_AT_ONCE = 250;
const BETWEEN_TURNS = 20 * MINUTE;
const RECALLED: Recalled = { pageIds: [], messageIds: [], claimIds: [], summaryIds: [], move: "listen" };

async function storeTurns(
  { db, clock }: Runtime,
  conversation: Conversation,
  { theirs, hers, vectors }: Script,
  { from, to, of }: { from: number; to: number; of: number },
): Promise<void> {
  const conversationId = conversation.id;
  const turns = Array.from({ length: to - from }, (_, index) => ({
    number: from + index,
    replyId: randomUUID(),
    at: new Date(clock.now().getTime() - (of - from - index) * BETWEEN_TURNS),
  }));
  // Her greeting is the first.
  const messages = turns.flatMap(({ number, replyId, at }) => [
    { id: randomUUID(), seq: 2 * number + 2, replyId, at, text: theirs[number % theirs.length] ?? "" },
    { id: replyId, seq: 2 * number + 3, replyId: null, at, text: hers[number % hers.length] ?? "" },
  ]);
  await db.transaction().execute(async (trx) => {
    await trx
      .updateTable("conversations")
      .set({ lastSeq: 2 * to + 1, userMessages: to })
      .where("id", "=", conversationId)
      .execute();
    const reply = { conversationId, status: "done", recalled: JSON.stringify(RECALLED) } as const;
    await trx
      .insertInto("replies")
      .values(turns.map(({ replyId, at }) => ({ ...reply, id: replyId, createdAt: at })))
      .execute();
    await trx
      .insertInto("messages")
      .values(
        messages.map(({ text, ...row }) => ({
          ...row,
          conversationId,
          authorId: row.replyId && conversation.ownerId,
          sealedText: sealText(conversation, row.id, text),
          sealedCrisis: row.replyId ? sealCrisis(conversation, row.id, false) : null,
          language: "en",
          memorable: true,
          timeZone: "UTC",
        })),
      )
      .execute();
    const embedded = new Map(messages.map(({ id, text }) => [id, vectors.get(text) ?? []]));
    await saveMessageVectors(trx, conversation, embedded);
  });
}

/** As many as a turn compares its message with. */
async function weighLatest(runtime: Runtime, conversation: Conversation): Promise<void> {
  for (const message of await latestMessages(runtime.db, conversation, 2 * EARLIER_MESSAGES)) {
    if (message.role !== "user") continue;
    const when = { at: message.at.getTime(), day: message.at.toISOString().slice(0, 10) };
    await saveWeighed(runtime.db, conversation, {
      messageId: message.id,
      seq: message.seq,
      perception: await perceiveMessage(runtime, message),
      event: weigh([], when, rulesOf(runtime, conversation)),
    });
  }
}

/**
 * Gives the cookie of a guest with every consent and `count` messages with Ana. They are written in bulk with their
 * vectors, since real turns would take hours. The rest is left to reflection.
 */
export async function seedHistory(runtime: Runtime, script: Script, count: number): Promise<string> {
  const { db, auth, clock, settings } = runtime;
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const signedIn = await auth.handle(`${settings.url}/api/auth/sign-in/anonymous`, request);
  const profile = { adult: true, consents: { memory: true, progression: true, analytics: true } };
  const person = await changeProfile(db, (await signedIn.json()).user.id, profile, clock.now());
  const turns = Math.ceil(count / 2);
  const now = new Date(clock.now().getTime() - (turns + 1) * BETWEEN_TURNS);
  const conversation = await openConversation({ ...runtime, now }, person, "ana");
  for (let from = 0; from < turns; from += TURNS_AT_ONCE) {
    const to = Math.min(turns, from + TURNS_AT_ONCE);
    await storeTurns(runtime, conversation, script, { from, to, of: turns });
  }
  await weighLatest(runtime, conversation);
  return signedIn.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}
