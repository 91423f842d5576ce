import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/tables.ts";
import { jsonRows } from "./json-rows.ts";
import type { Member, Relationship } from "./progress.ts";

/** `withdrawn` have consented to statistics, and no longer do. Nobody else has any recorded use. */
export type Population = { members: Member[]; withdrawn: string[] };

const inMs = (column: string): RawBuilder<number> =>
  sql`round(date_part('epoch', ${sql.ref(column)}) * 1000)::bigint`;

type Chosen = { id: string; granted: boolean[]; times: number[]; progression: boolean | null };

function readChoices(db: Db): Promise<Chosen[]> {
  return jsonRows(
    db,
    sql`select user_id as id,
        array_agg(granted order by seq) filter (where purpose = 'analytics') as granted,
        array_agg(${inMs("at")} order by seq) filter (where purpose = 'analytics') as times,
        (array_agg(granted order by seq desc) filter (where purpose = 'progression'))[1] as progression
      from perto.consents where purpose in ('analytics', 'progression')
      group by user_id
      having bool_or(granted and purpose = 'analytics')`,
  );
}

type Begun = {
  id: string;
  owner: string;
  persona: string;
  at: number;
  restored: number;
  messages: number;
  days: number[] | null;
};
/** In no order. Each is the place in the log, the level or 0 for a pause, and the time. */
type Ruled = { id: string; rulings: [number, number, number][] };

function toRelationship({ persona, at, restored, days }: Begun, rulings: Ruled["rulings"]): Relationship {
  const levels = [{ level: 1, at }];
  const pausedAt: number[] = [];
  for (const [seq, level, time] of rulings.sort((a, b) => a[0] - b[0])) {
    if (seq <= restored) continue;
    if (level === 0) pausedAt.push(time);
    else levels.push({ level, at: time });
  }
  return { personaId: persona, isRestored: restored > 0, activeDays: days ?? [], levels, pausedAt };
}

/** By owner, oldest first. A chat that was opened and never written in is none. */
async function readRelationships(db: Db, since: number): Promise<Map<string, Relationship[]>> {
  const conversations = await jsonRows<Begun>(
    db,
    sql`select id, owner_id as owner, persona_id as persona, ${inMs("created_at")} as at,
        restored_seq as restored, user_messages as messages, days
      from perto.conversations
      left join perto.activity_trails on conversation_id = id and ${since} <= any(days)
      where owner_id is not null`,
  );
  const ruled = await jsonRows<Ruled>(
    db,
    sql`select conversation_id as id,
        array_agg(array[seq, coalesce((data -> 'level')::integer, 0), ${inMs("at")}]) as rulings
      from perto.events where kind in ('level_reached', 'paused')
      group by conversation_id`,
  );
  const rulings = new Map(ruled.map((row) => [row.id, row.rulings]));
  const byOwner = new Map<string, Relationship[]>();
  for (const begun of conversations.sort((a, b) => a.at - b.at)) {
    const own = rulings.get(begun.id);
    if (begun.messages === 0 && !own && !begun.days) continue;
    byOwner.set(begun.owner, [...(byOwner.get(begun.owner) ?? []), toRelationship(begun, own ?? [])]);
  }
  return byOwner;
}

/** A relationship that has been idle since before the day `since` comes without its active days. */
export async function readPopulation(db: Db, since: number): Promise<Population> {
  const relationships = await readRelationships(db, since);
  const population: Population = { members: [], withdrawn: [] };
  for (const { id, granted, times, progression } of await readChoices(db)) {
    if (!granted.at(-1)) population.withdrawn.push(id);
    else
      population.members.push({
        id,
        choices: times.map((at, index) => ({ at, granted: granted[index] ?? false })),
        consentsToProgression: progression === true,
        relationships: relationships.get(id) ?? [],
      });
  }
  return population;
}
