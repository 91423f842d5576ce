import { randomBytes, randomUUID } from "node:crypto";
import { makeSignature } from "better-auth/crypto";
import { sql } from "kysely";
import { changeProfile } from "../../../lib/accounts/people.ts";
import { DAY, later, MINUTE } from "../../../lib/config/clock.ts";
import type { Environment } from "../../../lib/config/model-settings.ts";
import { catchUpEverywhere } from "../../../lib/conversation/reflect.ts";
import type { Recalled } from "../../../lib/db/tables.ts";
import { type Conversation, openConversation } from "../../../lib/messages/conversations.ts";
import { sealCrisis } from "../../../lib/messages/log.ts";
import { sealText } from "../../../lib/messages/sealed-text.ts";
import type { Runtime } from "../../../lib/runtime.ts";
import { derive } from "../../../lib/vault/cipher.ts";
import { openBench } from "../../harness.ts";

export type Account = { cookie: string; conversationId: string };

/** Gives each side's next message. */
export type Script = { theirs(): string; hers(): string };

const AT_ONCE = 6;
const RECALLED: Recalled = { pageIds: [], messageIds: [], claimIds: [], summaryIds: [], move: "listen" };

async function addHistory(
  { db, clock }: Runtime,
  conversation: Conversation,
  script: Script,
  turns: number,
): Promise<void> {
  const conversationId = conversation.id;
  const replies = Array.from({ length: turns }, (_, turn) => ({
    conversationId,
    id: randomUUID(),
    status: "done" as const,
    recalled: JSON.stringify(RECALLED),
    createdAt: later(clock.now(), (turn - turns) * MINUTE),
  }));
  // Her greeting is the first.
  const messages = replies.flatMap(({ id, createdAt: at }, turn) => [
    { id: randomUUID(), seq: 2 * turn + 2, replyId: id, at, text: script.theirs() },
    { id, seq: 2 * turn + 3, replyId: null, at, text: script.hers() },
  ]);
  await db.insertInto("replies").values(replies).execute();
  await db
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
  await db
    .updateTable("conversations")
    .set({ lastSeq: 2 * turns + 1, userMessages: turns })
    .where("id", "=", conversationId)
    .execute();
}

/** An account with every consent and a session, as a sign-up leaves them but for the password. */
async function addAccount(runtime: Runtime, script: Script, turns: number): Promise<Account> {
  const { db, clock, vault, auth } = runtime;
  const [id, token, now] = [randomUUID(), randomBytes(16).toString("hex"), clock.now()];
  await sql`with account as (
      insert into perto.users (id, name, email, email_verified, created_at, updated_at)
      values (${id}, 'Sam', ${`${id}@example.org`}, false, ${now}, ${now}))
    insert into perto.sessions (user_id, token, expires_at, created_at, updated_at)
    values (${id}, ${token}, ${later(now, DAY)}, ${now}, ${now})`.execute(db);
  const person = await changeProfile(db, id, { adult: true, consents: { analytics: true } }, now);
  const metAt = later(now, -(turns + 1) * MINUTE);
  const conversation = await openConversation({ ...runtime, now: metAt }, person, "ana");
  await addHistory(runtime, conversation, script, turns);
  const signature = await makeSignature(token, derive(vault.instance.secret, "sessions").toString("hex"));
  return {
    cookie: `${await auth.sessionCookieName()}=${encodeURIComponent(`${token}.${signature}`)}`,
    conversationId: conversation.id,
  };
}

/** Fills the database with accounts whose histories are embedded and reflected on. */
export async function seedAccounts(
  env: Environment,
  script: Script,
  { users, turns }: { users: number; turns: number },
): Promise<Account[]> {
  const bench = await openBench({ ...env, PERTO_MODEL_REFLECTION: "off" });
  try {
    const { runtime } = bench;
    const accounts: Account[] = [];
    let left = users;
    const addSome = async (): Promise<void> => {
      while (left-- > 0) accounts.push(await addAccount(runtime, script, turns));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, addSome));
    await sql`analyze`.execute(runtime.db);
    await catchUpEverywhere(runtime);
    await runtime.jobs.drain(Number.POSITIVE_INFINITY);
    await bench.settle();
    // As if the chat model had read the histories long ago.
    await runtime.db.updateTable("extractions").set({ status: "done" }).execute();
    await runtime.db.updateTable("summaries").set({ status: "quotes" }).execute();
    await catchUpEverywhere(runtime);
    await sql`vacuum analyze`.execute(runtime.db);
    return accounts;
  } finally {
    await bench.close();
  }
}
