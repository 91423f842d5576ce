import type { Db, Role } from "../db/tables.ts";

export type Account = { id: string; email: string; role: Role };

/** In any letter case, and with stray spaces. A guest's made-up address finds nobody. */
export function findByEmail(db: Db, email: string): Promise<Account | undefined> {
  return db
    .selectFrom("users")
    .select(["id", "email", "role"])
    .where("email", "=", email.trim().toLowerCase())
    .where("isAnonymous", "=", false)
    .executeTakeFirst();
}
