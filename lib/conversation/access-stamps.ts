import { sql } from "kysely";
import type { Db } from "../db/tables.ts";

/**
 * For each user, a hash of all that decides whether a request of theirs is let in, and in what language. While it
 * stays the same, so does the answer. It is nothing for a user who is gone.
 */
export async function readAccessStamps(db: Db, userIds: string[]): Promise<(string | undefined)[]> {
  // better-auth ends a session or a key by the system's clock, and not by ours.
  const now = new Date();
  const { rows } = await sql<{ id: string; stamp: string }>`
    select id, md5(concat(users,
      (select profiles from perto.profiles where user_id = users.id),
      (select max(seq) from perto.consents where user_id = users.id),
      array(select id from perto.sessions where user_id = users.id and expires_at > ${now} order by id),
      array(select id from perto.api_keys where reference_id = users.id and enabled is not false
        and (expires_at is null or expires_at > ${now}) order by id))) as stamp
    from perto.users where id = any(${userIds}::uuid[])`.execute(db);
  const stamps = new Map(rows.map(({ id, stamp }) => [id, stamp]));
  return userIds.map((id) => stamps.get(id));
}
