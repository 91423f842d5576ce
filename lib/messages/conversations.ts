import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { requireNoBarrier } from "../accounts/barrier.ts";
import type { Person } from "../accounts/people.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { type PersonaMark, personaAt } from "../persona/definitions.ts";
import { greetingsOf } from "../persona/greetings.ts";
import { noSuchPersona } from "../persona/refusal.ts";
import type { Persona } from "../persona/schema.ts";
import { asSlug, findPersona, visibleTo } from "../persona/store.ts";
import type { Key } from "../vault/cipher.ts";
import { createConversationKey, openConversationKey, type Vault } from "../vault/vault.ts";
import { unwrap, unwrapWithMaster } from "../vault/wrapping.ts";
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

type ChatRow = Pick<Conversation, "id" | "ownerId"> & {
  personaId: string;
  keyId: string;
  sealedKey: Uint8Array;
  holderKeyId: string;
  sealedHolderKey: Uint8Array;
};

const PERSONA = sql<PersonaMark>`json_build_object('id', personas.id, 'slug', personas.slug,
  'revision', personas.revision, 'state', personas.state)`.as("persona");

/** One statement reads both keys, so it sees them from before a rotation or from after it. */
const WITH_KEYS = sql<ChatRow>`(
  select conversations.id, conversations.owner_id, persona_id, key_id, keys.sealed_key,
    holder.id as holder_key_id, holder.sealed_key as sealed_holder_key
  from perto.conversations
  join perto.keys on keys.id = key_id
  join perto.keys as holder on holder.id = keys.parent_id)`.as("chat");

async function toConversation(
  db: Db,
  { masters }: Vault,
  row: (ChatRow & { persona: PersonaMark }) | undefined,
): Promise<Conversation | null> {
  const persona = row && (await personaAt(db, row.persona));
  if (!persona) return null;
  const holder = unwrapWithMaster(masters, { id: row.holderKeyId, sealedKey: row.sealedHolderKey });
  const key = unwrap(holder, { id: row.keyId, sealedKey: row.sealedKey });
  return { id: row.id, ownerId: row.ownerId, persona, key };
}

/** Null until they first open it. It is theirs by membership, and she must be one whom they may see. */
async function findChat(db: Db, vault: Vault, userId: string, slug: string): Promise<Conversation | null> {
  const seen = db
    .selectFrom("personas")
    .select("id")
    .where("slug", "=", asSlug(slug))
    .where(visibleTo(userId))
    .orderBy(sql`state = 'retired'`)
    .limit(1);
  const row = await db
    .selectFrom(WITH_KEYS)
    .innerJoin("members", "members.conversationId", "chat.id")
    .innerJoin("personas", "personas.id", "chat.personaId")
    .selectAll("chat")
    .select(PERSONA)
    .where("members.userId", "=", userId)
    .where("chat.ownerId", "=", userId)
    .where("chat.personaId", "=", seen)
    .executeTakeFirst();
  return toConversation(db, vault, row);
}

/** The person's one conversation with a persona. On first use it is made, and she greets them. */
export async function openConversation(
  parts: { db: Db; vault: Vault; now: Date },
  person: Person,
  slug: string,
): Promise<Conversation> {
  const { db, vault, now } = parts;
  requireNoBarrier(person);
  const existing = await findChat(db, vault, person.id, slug);
  if (existing) return existing;
  const persona = await findPersona(db, slug, person.id);
  if (!persona) throw noSuchPersona();

  return db.transaction().execute(async (trx) => {
    // Two tabs may get here together.
    await trx.selectFrom("users").select("id").where("id", "=", person.id).forNoKeyUpdate().execute();
    const raced = await findChat(trx, vault, person.id, slug);
    if (raced) return raced;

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
    const key = await openConversationKey(trx, vault, row.keyId);
    const conversation = { id: row.id, ownerId: row.ownerId, persona, key };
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
  const row = await db
    .selectFrom(WITH_KEYS)
    .innerJoin("personas", "personas.id", "chat.personaId")
    .selectAll("chat")
    .select(PERSONA)
    .where("chat.id", "=", id)
    .executeTakeFirst();
  return toConversation(db, vault, row);
}
