import { randomUUID } from "node:crypto";
import { requireNoBarrier } from "../accounts/barrier.ts";
import type { Person } from "../accounts/people.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { greetingsOf } from "../persona/greetings.ts";
import { noSuchPersona } from "../persona/refusal.ts";
import type { Persona } from "../persona/schema.ts";
import { findPersona, getPersona, visibleTo } from "../persona/store.ts";
import type { Key } from "../vault/cipher.ts";
import { createConversationKey, openConversationKey, type Vault } from "../vault/vault.ts";
import { appendMessage } from "./log.ts";

/** Holds the key to the conversation's text. A request gets one only through the membership of the person asking. */
export type Conversation = { id: string; ownerId: string | null; persona: Persona; key: Key };

/** A room has members (`lib/rooms`) and no owner. */
export const isRoom = ({ ownerId }: Conversation): boolean => ownerId === null;

/** For what only a private chat does. */
export function ownerOf({ ownerId }: Pick<Conversation, "ownerId">): string {
  if (ownerId === null) throw new Error("A room has no owner.");
  return ownerId;
}

function findByMembership(
  db: Db,
  userId: string,
  personaId: string,
): Promise<{ id: string; ownerId: string | null; keyId: string } | undefined> {
  return db
    .selectFrom("members")
    .innerJoin("conversations", "conversations.id", "members.conversationId")
    .select(["id", "ownerId", "keyId"])
    .where("members.userId", "=", userId)
    .where("conversations.personaId", "=", personaId)
    .executeTakeFirst();
}

/** The person's one conversation with a persona. On first use it is made, and she greets them. */
export async function openConversation(
  parts: { db: Db; vault: Vault; now: Date },
  person: Person,
  slug: string,
): Promise<Conversation> {
  const { db, vault, now } = parts;
  requireNoBarrier(person);
  const persona = await findPersona(db, slug, person.id);
  if (!persona) throw noSuchPersona();

  const open = async (
    on: Db,
    row: { id: string; ownerId: string | null; keyId: string },
  ): Promise<Conversation> => {
    return {
      id: row.id,
      ownerId: row.ownerId,
      persona,
      key: await openConversationKey(on, vault, row.keyId),
    };
  };
  const existing = await findByMembership(db, person.id, persona.id);
  if (existing) return open(db, existing);

  return db.transaction().execute(async (trx) => {
    // Two tabs may get here together.
    await trx.selectFrom("users").select("id").where("id", "=", person.id).forNoKeyUpdate().execute();
    const raced = await findByMembership(trx, person.id, persona.id);
    if (raced) return open(trx, raced);

    // She may have been unpublished or deleted since, and must not be until this is stored.
    const isStillThere = await trx
      .selectFrom("personas")
      .select("id")
      .where("id", "=", persona.id)
      .where(visibleTo(person.id))
      .forShare()
      .executeTakeFirst();
    if (!isStillThere) throw noSuchPersona();

    const row = {
      id: randomUUID(),
      ownerId: person.id,
      keyId: await createConversationKey(trx, vault, person.id),
    };
    await trx
      .insertInto("conversations")
      .values({ ...row, personaId: persona.id, createdAt: now })
      .execute();
    await trx.insertInto("members").values({ conversationId: row.id, userId: person.id }).execute();
    await trx.insertInto("relationships").values({ conversationId: row.id }).execute();
    const conversation = await open(trx, row);
    await appendMessage(trx, conversation, {
      id: randomUUID(),
      authorId: null,
      replyId: null,
      text: greetingsOf(persona, person, now)[0],
      language: person.locale,
      memorable: person.consents.memory,
      at: now,
      timeZone: person.timeZone,
    });
    return conversation;
  });
}

/** Those that the person has opened so far, even if they may no longer chat. */
export async function conversationsOfPerson(
  { db, vault }: { db: Db; vault: Vault },
  person: Person,
): Promise<Conversation[]> {
  const rows = await db
    .selectFrom("members")
    .select("conversationId")
    .where("userId", "=", person.id)
    .execute();
  const loaded = await Promise.all(
    rows.map(({ conversationId }) => loadConversation(db, vault, conversationId)),
  );
  return loaded.filter((conversation) => conversation !== null);
}

/** The one of the person's conversations that has a message. Someone else's message is simply not found. */
export async function conversationWithMessage(
  { db, vault }: { db: Db; vault: Vault },
  person: Person,
  messageId: string,
): Promise<Conversation> {
  requireNoBarrier(person);
  const row = await db
    .selectFrom("members")
    .innerJoin("messages", "messages.conversationId", "members.conversationId")
    .select("members.conversationId")
    .where("members.userId", "=", person.id)
    .where("messages.id", "=", messageId)
    .executeTakeFirst();
  const conversation = row && (await loadConversation(db, vault, row.conversationId));
  if (!conversation) throw new Problem("not_found", { detail: "There is no such message." });
  return conversation;
}

/** For background work, whose ids come from the database. Null once the conversation is gone. */
export async function loadConversation(db: Db, vault: Vault, id: string): Promise<Conversation | null> {
  const row = await db.selectFrom("conversations").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) return null;
  const [persona, key] = await Promise.all([
    getPersona(db, row.personaId),
    openConversationKey(db, vault, row.keyId),
  ]);
  return { id, ownerId: row.ownerId, persona, key };
}
