import { createHash, randomBytes } from "node:crypto";
import { sql } from "kysely";
import { HOUR, later } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { signOutEverywhere } from "./sessions.ts";

/** `hours` is at least one, so that the last link within the limit lasts until another can be made. */
export type LinkTerms = { hours: number; mostPerHour: number | null };

export type LinkOwner = { id: string; email: string };

const hashOf = (token: string): Buffer => createHash("sha256").update(token).digest();

const PASSWORD_DIGEST = sql`sha256(convert_to(credentials.password, 'UTF8'))`;

/**
 * Voids the person's earlier link. Null for someone with no password, and over the limit, where the earlier
 * link stays. `siteUrl` comes from the settings and never from a request, whose Host anyone can choose.
 */
export async function makeResetLink(
  db: Db,
  siteUrl: string,
  userId: string,
  { hours, mostPerHour }: LinkTerms,
  now: Date,
): Promise<string | null> {
  const token = randomBytes(24).toString("base64url");
  const isNewHour = sql`earlier.counted_since <= ${later(now, -HOUR)}`;
  await sql`delete from perto.password_resets where expires_at <= ${now}`.execute(db);
  const { rows } = await sql`
    insert into perto.password_resets as earlier
      (user_id, token_hash, password_digest, expires_at, links, counted_since)
    select user_id, ${hashOf(token)}, ${PASSWORD_DIGEST}, ${later(now, hours * HOUR)}, 1, ${now}
    from perto.credentials where user_id = ${userId} and provider_id = 'credential'
    on conflict (user_id) do update set
      token_hash = excluded.token_hash,
      password_digest = excluded.password_digest,
      expires_at = excluded.expires_at,
      links = case when ${isNewHour} then 1 else earlier.links + 1 end,
      counted_since = case when ${isNewHour} then excluded.counted_since else earlier.counted_since end
    where ${isNewHour} or coalesce(earlier.links < ${mostPerHour}, true)
    returning user_id`.execute(db);
  return rows.length > 0 ? `${siteUrl}/reset/${token}` : null;
}

/** Null unless the link still works. It changes nothing, since mail scanners open links too. */
export async function findLinkOwner(db: Db, token: string, now: Date): Promise<LinkOwner | null> {
  const { rows } = await sql<LinkOwner>`
    select users.id, users.email from perto.password_resets
    join perto.users on users.id = password_resets.user_id
    join perto.credentials on credentials.user_id = users.id and provider_id = 'credential'
    where token_hash = ${hashOf(token)} and expires_at > ${now} and password_digest = ${PASSWORD_DIGEST}`.execute(
    db,
  );
  return rows[0] ?? null;
}

/**
 * Sets the password, and ends all that the old one may have opened. The second factor is left as it is.
 * False when the link was spent or voided meanwhile.
 */
export function spendResetLink(
  db: Db,
  { userId, token, passwordHash }: { userId: string; token: string; passwordHash: string },
  now: Date,
): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    // The user's row comes first, as in an erasure, so that the two cannot deadlock.
    await trx.selectFrom("users").select("id").where("id", "=", userId).forUpdate().execute();
    const { rows } = await sql`
      with spent as (
        delete from perto.password_resets
        where user_id = ${userId} and token_hash = ${hashOf(token)} and expires_at > ${now}
        returning user_id, password_digest
      )
      update perto.credentials set password = ${passwordHash}, updated_at = ${now} from spent
      where credentials.user_id = spent.user_id and provider_id = 'credential' and password_digest = ${PASSWORD_DIGEST}
      returning credentials.id`.execute(trx);
    if (rows.length === 0) return false;
    await signOutEverywhere(trx, userId);
    await sql`delete from perto.api_keys where reference_id = ${userId}`.execute(trx);
    return true;
  });
}
