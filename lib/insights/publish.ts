import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Services } from "../conversation/services.ts";
import type { Db } from "../db/tables.ts";
import type { Persona } from "../persona/schema.ts";
import { allPersonas } from "../persona/store.ts";
import { derive, type Key } from "../vault/cipher.ts";
import { dayOf, finishedWeeks, WEEK } from "./calendar.ts";
import { jsonRows } from "./json-rows.ts";
import { type Population, readPopulation } from "./members.ts";
import type { ReleasedWeek } from "./noised-figures.ts";
import { type Release, release } from "./release/release.ts";
import { LOOKBACK, type MemberWeek, mainPersonaOf, userWeekOf } from "./release/user-week.ts";
import { scopeOf } from "./scope.ts";
import { NO_SIGNS, type Signs, unsealSigns } from "./signs.ts";
import { readDaysOfUse } from "./use.ts";

type Publisher = Pick<Services, "db" | "vault" | "clock" | "activity">;

/** By persona id, and under `EVERY_PERSONA`. */
type Releases = Record<string, Release>;

const EVERY_PERSONA = "all";

async function readSigns(db: Db, key: Key, week: number): Promise<Map<string, Signs>> {
  const rows = await jsonRows<{ conversationId: string; day: number; sealed: string }>(
    db,
    sql`select conversation_id as "conversationId", day, encode(sealed_signs, 'hex') as sealed
      from perto.wellbeing_days where day between ${week} and ${week + WEEK - 1}`,
  );
  return new Map(
    rows.map((row) => [
      `${row.conversationId} ${row.day}`,
      unsealSigns(key, row, Buffer.from(row.sealed, "hex")),
    ]),
  );
}

async function readWeek(
  { db, vault }: Publisher,
  { members, withdrawn }: Population,
  week: number,
): Promise<MemberWeek[]> {
  const signs = await readSigns(db, vault.instance, week);
  const days = await readDaysOfUse(db, { first: week, last: week + WEEK - 1, personaId: null, withdrawn });
  const use = Map.groupBy(
    days.map((day) =>
      Object.assign(day, { signs: signs.get(`${day.conversationId} ${day.day}`) ?? NO_SIGNS }),
    ),
    ({ userId }) => userId,
  );
  return members.map((member) => ({ member, week, use: use.get(member.id) ?? [] }));
}

/** A user is in the release for all personas and in that of one, so more personas cost them nothing more. */
async function releasesOf(
  everyone: MemberWeek[],
  personas: Persona[],
  key: Key,
  week: number,
): Promise<Releases> {
  const secret = derive(key.secret, "dashboard noise");
  const releaseFor = async (persona: Persona | null, members: MemberWeek[]): Promise<Release> => {
    await nextTurn();
    const scope = scopeOf(personas, persona);
    const users = members.map((member) => userWeekOf(member, scope));
    return release(users, scope.levels.length, secret, `${week} ${persona?.id ?? EVERY_PERSONA}`);
  };
  const byPersona = Map.groupBy(everyone, mainPersonaOf);
  byPersona.delete(undefined);
  const all = await releaseFor(null, [...byPersona.values()].flat());
  const releases: Releases = { [EVERY_PERSONA]: all };
  for (const persona of personas)
    releases[persona.id] =
      personas.length === 1 ? all : await releaseFor(persona, byPersona.get(persona.id) ?? []);
  return releases;
}

/** Of these weeks, those that are over and may hold something. A week before any use is all hidden as it is. */
async function unreleased(db: Db, today: number, among?: number[]): Promise<number[]> {
  const { first } = await db
    .selectFrom("activityDays")
    .select((eb) => eb.fn.min<number | null>("day").as("first"))
    .executeTakeFirstOrThrow();
  if (first === null) return [];
  const done = new Set((await db.selectFrom("releases").select("week").execute()).map(({ week }) => week));
  return finishedWeeks({ first, last: today }, today).filter(
    (week) => !done.has(week) && (among?.includes(week) ?? true),
  );
}

/**
 * Releases each finished week once and for good, or only those `among` some. Instances may race: the first to
 * store a week wins, and what the others worked out is never shown.
 */
export async function publishWeeks(services: Publisher, among?: number[], known?: Population): Promise<void> {
  const { db, vault, clock, activity } = services;
  const weeks = await unreleased(db, dayOf(clock.now()), among);
  if (weeks.length === 0) return;
  const population = known ?? (await readPopulation(db, Math.min(...weeks) - LOOKBACK));
  const personas = await allPersonas(db);
  for (const week of weeks) {
    // Someone who is asking for these weeks must get them all.
    if (!among && activity.closing.aborted) return;
    const everyone = await readWeek(services, population, week);
    const figures = JSON.stringify(await releasesOf(everyone, personas, vault.instance, week));
    await db.transaction().execute(async (trx) => {
      await trx
        .insertInto("releases")
        .values({ week, figures })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await trx
        .deleteFrom("wellbeingDays")
        // Of earlier weeks too, in case a slow instance added to one after its release.
        .where(sql<boolean>`day - (day + 3) % 7 in (select week from perto.releases)`)
        .execute();
    });
  }
}

export async function readReleases(
  db: Db,
  weeks: number[],
  personaId: string | null,
): Promise<ReleasedWeek[]> {
  const rows = await db
    .selectFrom("releases")
    .select(["week", sql<Release | null>`figures -> ${personaId ?? EVERY_PERSONA}::text`.as("release")])
    .where(sql<boolean>`week = any(${weeks}::integer[])`)
    .execute();
  return weeks.map((week) => ({ week, release: rows.find((row) => row.week === week)?.release ?? {} }));
}
