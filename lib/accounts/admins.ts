import { sql } from "kysely";
import { Problem } from "../config/problem.ts";
import type { Db, Role } from "../db/tables.ts";

/**
 * Whatever changes who is an admin, or goes by how many there are, starts its transaction with this. Row locks
 * would not do: they miss an admin who is being added.
 */
export async function lockRoles(trx: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('perto.roles'))`.execute(trx);
}

export async function adminIds(db: Db): Promise<string[]> {
  const admins = await db.selectFrom("users").select("id").where("role", "=", "admin").execute();
  return admins.map(({ id }) => id);
}

/** Takes the lock and gives the admins. The actor may have lost the role while waiting for it. */
export async function lockAsAdmin(trx: Db, actorId: string): Promise<string[]> {
  await lockRoles(trx);
  const admins = await adminIds(trx);
  if (!admins.includes(actorId)) throw new Problem("admin_required");
  return admins;
}

export async function findAccount(db: Db, id: string): Promise<{ role: Role; isAnonymous: boolean }> {
  const account = await db
    .selectFrom("users")
    .select(["role", "isAnonymous"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!account) throw new Problem("account_gone");
  return account;
}
