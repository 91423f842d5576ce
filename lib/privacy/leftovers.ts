import { sql } from "kysely";
import { forgetGuesses } from "../accounts/guesses.ts";
import { MINUTE } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";

// What no foreign key reaches.

// The longest window of any limit in lib/accounts/auth.ts.
const LIMIT_WINDOW = MINUTE;

export async function deleteJobs(trx: Db, conversationIds: string[]): Promise<void> {
  await sql`delete from pgboss.job where data ->> 'conversationId' = any(${conversationIds})`.execute(trx);
}

/** Work that was under way at an erasure may have queued more. */
export async function deleteOrphanJobs(db: Db): Promise<void> {
  await sql`delete from pgboss.job where data ->> 'conversationId' is not null and not exists (
    select from perto.conversations where conversations.id::text = job.data ->> 'conversationId')`.execute(
    db,
  );
}

/** A limit's row names an address. better-auth stamps it by the system's clock, and not by ours. */
export async function deleteSpentLimits(db: Db): Promise<void> {
  await sql`delete from perto.rate_limits where last_request < ${Date.now() - LIMIT_WINDOW}`.execute(db);
}

/** A running count of guesses is left to run out, or erasing a guest would buy ten more guesses at a password. */
export async function deleteSignInTraces(trx: Db, userId: string): Promise<void> {
  await sql`delete from perto.rate_limits where key !~ '[|]/(sign-|two-factor/|.*password)'
    and split_part(key, '|', 1) in (select ip_address from perto.sessions where user_id = ${userId})`.execute(
    trx,
  );
  await deleteSpentLimits(trx);
  const user = await trx.selectFrom("users").select("email").where("id", "=", userId).executeTakeFirst();
  if (user) await forgetGuesses(trx, user.email);
  await sql`delete from perto.verifications using perto.users
    where users.id = ${userId} and (value = users.id::text or identifier = users.email)`.execute(trx);
}

/** Ends the reply under way, empties the caches, and has open chats look again. */
export function letGo({ activity, memory, tails }: Services, conversationId: string): void {
  activity.live.get(conversationId)?.stop.abort();
  memory.episodes.drop(conversationId);
  memory.facts.drop(conversationId);
  tails.drop(conversationId);
  activity.announce(conversationId);
}

/** For what another instance erased, and for an index that was still being built. */
export async function letGoOfErased(services: Services): Promise<void> {
  const { db, memory, tails } = services;
  const cached = new Set([...memory.episodes.cachedIds(), ...memory.facts.cachedIds(), ...tails.cachedIds()]);
  const present = await db
    .selectFrom("conversations")
    .select(["id", "revision"])
    .where("id", "=", anyOf([...cached]))
    .execute();
  for (const { id, revision } of present) {
    memory.episodes.dropIfBehind(id, revision);
    tails.dropIfBehind(id, revision);
  }
  for (const id of cached.difference(new Set(present.map((row) => row.id)))) letGo(services, id);
}
