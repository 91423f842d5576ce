import { randomUUID } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { changeProfile } from "../../lib/accounts/people.ts";
import { MINUTE } from "../../lib/config/clock.ts";
import type { Db } from "../../lib/db/tables.ts";
import { type Conversation, openConversation } from "../../lib/messages/conversations.ts";
import { changeUserMessageCount } from "../../lib/messages/log.ts";
import { sealText } from "../../lib/messages/sealed-text.ts";
import type { Runtime } from "../../lib/runtime.ts";

export type Seeded = { conversation: Conversation; cookie: { name: string; value: string }; newest: string };

const TURNS_AT_ONCE = 500;
const THINGS = ["the bus", "a café", "the rain", "an old film", "the market", "that book", "the garden"];

const textOf = (number: number): string =>
  `Note ${number} is about ${THINGS[number % THINGS.length]}, and there was more to say of it than anyone expected.`;

/** The rows that these turns would have left: a message, its reply, and her message under the reply's id. */
async function storeTurns(
  trx: Db,
  conversation: Conversation,
  numbers: number[],
  startAt: number,
): Promise<void> {
  const conversationId = conversation.id;
  const { lastSeq } = await trx
    .updateTable("conversations")
    .set((eb) => ({ lastSeq: eb("lastSeq", "+", 2 * numbers.length) }))
    .where("id", "=", conversationId)
    .returning("lastSeq")
    .executeTakeFirstOrThrow();
  const turns = numbers.map((number) => ({
    number,
    replyId: randomUUID(),
    at: new Date(startAt + number * MINUTE),
  }));
  const messages = turns.flatMap(({ number, replyId, at }) => [
    { id: randomUUID(), authorId: conversation.ownerId, replyId, at, text: textOf(number) },
    { id: replyId, authorId: null, replyId: null, at, text: textOf(number + 1) },
  ]);
  await trx
    .insertInto("replies")
    .values(turns.map(({ replyId, at }) => ({ conversationId, id: replyId, status: "done", createdAt: at })))
    .execute();
  await trx
    .insertInto("messages")
    .values(
      messages.map(({ text, ...columns }, index) => ({
        ...columns,
        conversationId,
        seq: lastSeq - messages.length + 1 + index,
        sealedText: sealText(conversation, columns.id, text),
        language: "en",
        memorable: true,
        timeZone: "UTC",
      })),
    )
    .execute();
  await changeUserMessageCount(trx, conversationId, turns.length);
}

/** A guest who has exchanged `count` messages with Ana, written in bulk since real turns would take hours. */
export async function seedChat(runtime: Runtime, count: number): Promise<Seeded> {
  const { db, auth, clock, settings } = runtime;
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const signedIn = await auth.handle(`${settings.url}/api/auth/sign-in/anonymous`, request);
  const name = await auth.sessionCookieName();
  const value = signedIn.headers
    .getSetCookie()
    .find((each) => each.startsWith(`${name}=`))
    ?.split(/[=;]/)[1];
  if (!value) throw new Error("Signing in gave no cookie.");

  const startAt = clock.now().getTime() - count * MINUTE;
  const person = await changeProfile(db, (await signedIn.json()).user.id, { adult: true }, clock.now());
  const conversation = await openConversation({ ...runtime, now: new Date(startAt) }, person, "ana");
  const numbers = Array.from({ length: Math.ceil(count / 2) }, (_, turn) => 2 * turn + 1);
  for (let start = 0; start < numbers.length; start += TURNS_AT_ONCE) {
    const some = numbers.slice(start, start + TURNS_AT_ONCE);
    await db.transaction().execute((trx) => storeTurns(trx, conversation, some, startAt));
    await letOthersRun();
  }
  return { conversation, cookie: { name, value }, newest: textOf(2 * numbers.length) };
}
