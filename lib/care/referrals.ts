import type { Db } from "../db/tables.ts";

export type YearOfReferrals = { year: number; count: number };

/** Belongs in the transaction that stores the verdict, so that a retry cannot count twice. */
export async function countReferral(trx: Db, now: Date): Promise<void> {
  await trx
    .insertInto("referrals")
    .values({ year: now.getUTCFullYear(), count: 1 })
    .onConflict((conflict) =>
      conflict.column("year").doUpdateSet((eb) => ({ count: eb("referrals.count", "+", 1) })),
    )
    .execute();
}

/** Newest first. The current year is there even with none. */
export async function listReferrals(db: Db, now: Date): Promise<YearOfReferrals[]> {
  const years = await db.selectFrom("referrals").select(["year", "count"]).orderBy("year", "desc").execute();
  const year = now.getUTCFullYear();
  return years.some((row) => row.year === year) ? years : [{ year, count: 0 }, ...years];
}
