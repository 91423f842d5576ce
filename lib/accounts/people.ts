import { type Expression, sql } from "kysely";
import { countryOfTimeZone, type Locality, NO_LOCALITY } from "../config/locality.ts";
import type { ConsentPurpose, Db, Role } from "../db/tables.ts";
import { type Consents, DEFAULT_PROFILE, type Profile, type ProfileChange } from "./profile.ts";

export type Person = Profile & {
  id: string;
  /** Null for a guest. */
  email: string | null;
  role: Role;
  /** The code of their lock, once they have declared an age under 18. */
  ageLock: string | null;
  /** They have passed the operator's age check. */
  ageChecked: boolean;
};

type Recorded = Partial<Consents & { chat: boolean }>;

const PURPOSES = Object.keys(DEFAULT_PROFILE.consents) as ConsentPurpose[];

/** For a query on `users`. */
const RECORDED = sql<Recorded | null>`(select jsonb_object_agg(purpose, granted order by seq)
  from perto.consents where user_id = users.id)`;

async function recordedConsents(db: Db, userId: string): Promise<Recorded> {
  const user = db.selectFrom("users").where("id", "=", userId);
  return (await user.select(RECORDED.as("recorded")).executeTakeFirstOrThrow()).recorded ?? {};
}

/** `id` may be a query, such as for a session's user. */
export async function findPerson(
  db: Db,
  id: string | Expression<{ userId: string }>,
  defaults: Locality,
): Promise<Person | null> {
  const row = await db
    .selectFrom("users")
    .leftJoin("profiles", "profiles.userId", "users.id")
    .select([
      "id",
      "name",
      "email",
      "isAnonymous",
      "role",
      "ageLock",
      "ageCheckedAt",
      "adult",
      "dailyCapMinutes",
      "locale",
      "timeZone",
      "country",
      "showsProgress",
      "theme",
      "replyLength",
      RECORDED.as("recorded"),
    ])
    .where(sql<boolean>`users.id = ${id}`)
    .executeTakeFirst();
  if (!row) return null;
  const { chat = null, ...consents } = row.recorded ?? {};
  return {
    id: row.id,
    name: row.name,
    email: row.isAnonymous ? null : row.email,
    role: row.role,
    ageLock: row.ageLock,
    ageChecked: row.ageCheckedAt !== null,
    adult: row.ageLock ? false : row.adult || null,
    chatConsent: chat,
    dailyCapMinutes: row.dailyCapMinutes,
    locale: row.locale ?? defaults.locale,
    timeZone: row.timeZone ?? defaults.timeZone,
    country: row.adult === null ? defaults.country : row.country,
    showsProgress: row.showsProgress ?? DEFAULT_PROFILE.showsProgress,
    theme: row.theme ?? DEFAULT_PROFILE.theme,
    replyLength: row.replyLength ?? DEFAULT_PROFILE.replyLength,
    consents: { ...DEFAULT_PROFILE.consents, ...consents },
  };
}

/** `defaults` stand in until their first change makes a profile, which everyone who has chatted has. */
export async function getPerson(db: Db, id: string, defaults: Locality = NO_LOCALITY): Promise<Person> {
  const person = await findPerson(db, id, defaults);
  if (!person) throw new Error("There is no such user.");
  return person;
}

/** What a change leaves out stays as it was. Each consent is recorded with its date, defaults included. */
export function changeProfile(
  db: Db,
  userId: string,
  change: ProfileChange,
  now: Date,
  defaults: Locality = NO_LOCALITY,
): Promise<Person> {
  return db.transaction().execute(async (trx) => {
    await trx.selectFrom("users").select("id").where("id", "=", userId).forNoKeyUpdate().execute();
    const guess = change.timeZone ? countryOfTimeZone(change.timeZone) : null;
    // Their own zone says more about where they are than the operator's default does.
    const before = await getPerson(trx, userId, { ...defaults, country: guess ?? defaults.country });
    if (change.name !== undefined)
      await trx
        .updateTable("users")
        .set({ name: change.name, updatedAt: now })
        .where("id", "=", userId)
        .execute();
    const values = {
      // Left alone unless it is answered: a lock hides the answer, and lifting the lock brings it back.
      adult: change.adult ?? undefined,
      dailyCapMinutes: change.dailyCapMinutes === undefined ? before.dailyCapMinutes : change.dailyCapMinutes,
      locale: change.locale ?? before.locale,
      timeZone: change.timeZone ?? before.timeZone,
      country: change.country === undefined ? (before.country ?? guess) : change.country,
      showsProgress: change.showsProgress ?? before.showsProgress,
      theme: change.theme ?? before.theme,
      replyLength: change.replyLength ?? before.replyLength,
    };
    await trx
      .insertInto("profiles")
      .values({ userId, ...values, adult: values.adult ?? false })
      .onConflict((conflict) => conflict.column("userId").doUpdateSet(values))
      .execute();

    const recorded = await recordedConsents(trx, userId);
    // Saying again that they are an adult does not undo a withdrawal.
    const chat = change.chatConsent ?? before.chatConsent ?? (change.adult || null);
    const consents = [
      ...PURPOSES.map((purpose) => ({
        purpose,
        granted: change.consents?.[purpose] ?? before.consents[purpose],
      })),
      ...(chat === null ? [] : [{ purpose: "chat" as const, granted: chat }]),
    ]
      .filter(({ purpose, granted }) => granted !== recorded[purpose])
      .map((consent) => ({ userId, ...consent, at: now }));
    if (consents.length > 0) await trx.insertInto("consents").values(consents).execute();
    return getPerson(trx, userId);
  });
}

/** When the consent to chat was last given or withdrawn. */
export async function chatConsentDate(db: Db, userId: string): Promise<Date | undefined> {
  const latest = await db
    .selectFrom("consents")
    .select("at")
    .where("userId", "=", userId)
    .where("purpose", "=", "chat")
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  return latest?.at;
}
