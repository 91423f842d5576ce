import { lockRoles } from "../accounts/admins.ts";
import { recordAudit } from "../accounts/audit.ts";
import { deleteOldGuesses } from "../accounts/guesses.ts";
import { endStaleRequests, sweepRequests } from "../accounts/requests.ts";
import type { Services } from "../conversation/services.ts";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { ownerOf } from "../messages/conversations.ts";
import { noSuchPersona } from "../persona/refusal.ts";
import { deleteUnusedCopies, retireAllOf, retireForOthers } from "../persona/retire.ts";
import { PERSONA_COLUMNS, toPersona } from "../persona/rows.ts";
import type { Persona } from "../persona/schema.ts";
import { findPersona } from "../persona/store.ts";
import { lockPlace, revokeLinks, unseat, unseatEverywhere } from "../rooms/unseat.ts";
import type { Vault } from "../vault/vault.ts";
import { listErasures, readErasures } from "./erasure-list.ts";
import { deleteJobs, deleteOrphanJobs, deleteSignInTraces, deleteSpentLimits, letGo } from "./leftovers.ts";
import { removeOldExports } from "./spool.ts";

/** Writers lock a conversation and then refer to its owner, so the owner's lock has to let references through. */
export async function lockOwner(trx: Db, id: string): Promise<boolean> {
  const user = trx.selectFrom("users").select("id").where("id", "=", id).forNoKeyUpdate();
  return (await user.executeTakeFirst()) !== undefined;
}

/** Every row of a conversation goes with it, and it goes with its key. */
export async function deleteConversation(trx: Db, id: string, at: Date): Promise<void> {
  const row = await trx
    .deleteFrom("conversations")
    .where("id", "=", id)
    .returning(["keyId", "ownerId"])
    .executeTakeFirst();
  if (!row) return;
  await trx.deleteFrom("keys").where("id", "=", row.keyId).execute();
  await deleteJobs(trx, [id]);
  await trx
    .insertInto("unlistedErasures")
    .values({ id, kind: "relationship", ownerId: ownerOf(row), at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** After the commit. With the storage down the erasure still stands, and the sweep lists it later. */
export async function finishErasure(services: Services, conversationIds: string[]): Promise<void> {
  for (const id of conversationIds) letGo(services, id);
  await listErasures(services).catch((error) =>
    services.log.error({ error }, "an erasure is not on the list yet"),
  );
}

/** Needs `lockRoles` first, and `finishErasure` after the commit with the conversations' ids that it gives. */
export async function deleteAccount(trx: Db, vault: Vault, userId: string, now: Date): Promise<string[]> {
  if (!(await lockOwner(trx, userId))) return [];
  await endStaleRequests(trx, now, userId);
  const roomIds = await unseatEverywhere(trx, vault, userId, now);
  await retireAllOf(trx, userId);
  const owned = await trx.deleteFrom("conversations").where("ownerId", "=", userId).returning("id").execute();
  const ids = owned.map(({ id }) => id);
  await deleteJobs(trx, ids);
  await deleteSignInTraces(trx, userId);
  const { role } = await trx
    .deleteFrom("users")
    .where("id", "=", userId)
    .returning("role")
    .executeTakeFirstOrThrow();
  // An admin who leaves may leave another to act alone, so the log has to show it.
  if (role !== "user")
    await recordAudit(
      trx,
      { actorId: null, action: "staff_left", targetId: userId, detail: { from: role } },
      now,
    );
  await trx
    .insertInto("unlistedErasures")
    .values({ id: userId, kind: "account", ownerId: userId, at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return [...ids, ...roomIds];
}

/**
 * Erases a person and all that is held on them. It does nothing if they are gone already. The last admin may go
 * too: the next start then prints a link for a new one.
 */
export async function eraseAccount(services: Services, userId: string): Promise<void> {
  const conversationIds = await services.db.transaction().execute(async (trx) => {
    await lockRoles(trx);
    return deleteAccount(trx, services.vault, userId, services.clock.now());
  });
  await finishErasure(services, conversationIds);
}

async function eraseConversation(services: Services, id: string): Promise<void> {
  await services.db.transaction().execute((trx) => deleteConversation(trx, id, services.clock.now()));
  await finishErasure(services, [id]);
}

/** Gives the id of the conversation that went, or null when there was none. A later one is a first meeting. */
export async function eraseRelationship(
  services: Services,
  ownerId: string,
  slug: string,
): Promise<string | null> {
  const persona = await findPersona(services.db, slug, ownerId);
  if (!persona) throw noSuchPersona();
  const row = await services.db
    .selectFrom("conversations")
    .select("id")
    .where((eb) => eb.and({ ownerId, personaId: persona.id }))
    .executeTakeFirst();
  if (row) await eraseConversation(services, row.id);
  return row?.id ?? null;
}

type Departure = { revokesLinks: boolean; check?(trx: Db): Promise<unknown> };

/** Takes a member out of a room, with all that came from them. `check` runs with the room locked, and may refuse. */
export async function eraseMembership(
  services: Services,
  id: string,
  { revokesLinks, check }: Departure,
): Promise<void> {
  const roomIds = await services.db.transaction().execute(async (trx) => {
    const place = await lockPlace(trx, services.vault, id);
    if (!place) return [];
    await check?.(trx);
    const { room, member } = place;
    const at = services.clock.now();
    if (revokesLinks) await revokeLinks(trx, room.id);
    await unseat(trx, room, member, at);
    await trx
      .insertInto("unlistedErasures")
      .values({ id, kind: "membership", ownerId: member.userId, at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return [room.id];
  });
  await finishErasure(services, roomIds);
}

/** Needs her author and her locked, and `finishErasure` after the commit with the conversations' ids that it gives. */
export async function deleteAuthored(
  trx: Db,
  persona: Persona,
  authorId: string,
  at: Date,
): Promise<string[]> {
  await retireForOthers(trx, persona, authorId, false);
  const own = await trx
    .selectFrom("conversations")
    .select("id")
    .where("personaId", "=", persona.id)
    .execute();
  for (const { id } of own) await deleteConversation(trx, id, at);
  await trx.deleteFrom("personas").where("id", "=", persona.id).execute();
  await trx
    .insertInto("unlistedErasures")
    .values({ id: persona.id, kind: "persona", ownerId: authorId, at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return own.map(({ id }) => id);
}

async function erasePersonaAgain(services: Services, id: string): Promise<void> {
  const conversationIds = await services.db.transaction().execute(async (trx) => {
    const her = trx.selectFrom("personas").where("id", "=", id);
    const authorId = (await her.select("authorId").executeTakeFirst())?.authorId;
    if (!authorId || !(await lockOwner(trx, authorId))) return [];
    const row = await her.select(PERSONA_COLUMNS).forNoKeyUpdate().executeTakeFirst();
    return row ? deleteAuthored(trx, toPersona(row), authorId, services.clock.now()) : [];
  });
  await finishErasure(services, conversationIds);
}

/** Erases again whatever a restored backup has brought back. It runs before anything is served. */
export async function applyErasures(services: Services): Promise<void> {
  const erased = await readErasures(services);
  const present = (
    table: "users" | "conversations" | "roomMembers" | "personas",
    ids: string[],
  ): Promise<{ id: string }[]> =>
    services.db.selectFrom(table).select("id").where("id", "=", anyOf(ids)).execute();
  const accounts = await present("users", erased.account);
  for (const { id } of accounts) await eraseAccount(services, id);
  const relationships = await present("conversations", erased.relationship);
  for (const { id } of relationships) await eraseConversation(services, id);
  // The list does not say who was removed, and the backup may have the link that they came by.
  const memberships = await present("roomMembers", erased.membership);
  for (const { id } of memberships) await eraseMembership(services, id, { revokesLinks: true });
  const personas = await present("personas", erased.persona);
  for (const { id } of personas) await erasePersonaAgain(services, id);
  const counts = {
    accounts: accounts.length,
    relationships: relationships.length,
    memberships: memberships.length,
    personas: personas.length,
  };
  if (Object.values(counts).some(Boolean)) services.log.warn(counts, "erased again after a restore");
}

/** Takes away what an erasure could not reach at the time, and the admins' requests that have lapsed. */
export async function sweepAfterErasures(services: Services): Promise<void> {
  await deleteOrphanJobs(services.db);
  await deleteUnusedCopies(services.db);
  await deleteSpentLimits(services.db);
  await deleteOldGuesses(services.db, services.clock.now());
  await sweepRequests(services.db, services.clock.now());
  await listErasures(services);
  await removeOldExports(services);
}
