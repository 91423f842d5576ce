import type { Person } from "../accounts/people.ts";
import type { Consents } from "../accounts/profile.ts";
import type { Db } from "../db/tables.ts";
import { allPersonas } from "../persona/store.ts";

/** What a person could erase. */
export type Holdings = { personas: { slug: string; name: string }[]; isLastAdmin: boolean };

/** When each purpose was last chosen, in ISO 8601. */
export type ConsentDates = Partial<Record<keyof Consents, string>>;

export async function holdingsOf(db: Db, person: Person): Promise<Holdings> {
  const owned = await db
    .selectFrom("conversations")
    .select("personaId")
    .where("ownerId", "=", person.id)
    .execute();
  const personas = (await allPersonas(db, person.id))
    .filter(({ id }) => owned.some(({ personaId }) => personaId === id))
    .map(({ slug, name }) => ({ slug, name }));
  const otherAdmin = db
    .selectFrom("users")
    .select("id")
    .where("role", "=", "admin")
    .where("id", "!=", person.id);
  return { personas, isLastAdmin: person.role === "admin" && !(await otherAdmin.executeTakeFirst()) };
}

export async function consentDates(db: Db, userId: string): Promise<ConsentDates> {
  const latest = await db
    .selectFrom("consents")
    .distinctOn("purpose")
    .select(["purpose", "at"])
    .where("userId", "=", userId)
    .orderBy("purpose")
    .orderBy("seq", "desc")
    .execute();
  return Object.fromEntries(latest.map(({ purpose, at }) => [purpose, at.toISOString()]));
}
