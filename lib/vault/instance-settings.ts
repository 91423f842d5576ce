import type { Db } from "../db/tables.ts";
import { seal, unseal } from "./cipher.ts";
import type { Vault } from "./vault.ts";

/** What the admin chose in the browser. It may hold an API key, so it is sealed. */
export async function saveInstanceSetting(db: Db, vault: Vault, name: string, value: unknown): Promise<void> {
  const sealedValue = seal(vault.instance, name, JSON.stringify(value));
  await db
    .insertInto("instanceSettings")
    .values({ name, sealedValue })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ sealedValue }))
    .execute();
}

export async function loadInstanceSetting<T>(db: Db, vault: Vault, name: string): Promise<T | null> {
  const row = await db
    .selectFrom("instanceSettings")
    .select("sealedValue")
    .where("name", "=", name)
    .executeTakeFirst();
  return row ? JSON.parse(unseal(vault.instance, name, row.sealedValue).toString()) : null;
}
