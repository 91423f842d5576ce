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

type Begun = { id: string; owner: string; persona: string; at: number; restored: number; messages: number };
/** A pause has no level. */
type Ruled = { id: string; seqs: number[]; levels: (number | null)[]; times: number[] };

function toRelationship(begun: Begun, ruled: Ruled | undefined): Relationship {
  const rulings = (ruled?.seqs ?? [])
    .map((seq, index) => ({ seq, level: ruled?.levels[index] ?? null, at: ruled?.times[index] ?? 0 }))
    .filter(({ seq }) => seq > begun.restored)
    .sort((a, b) => a.seq - b.seq);
  const levels = [{ level: 1, at: begun.at }];
  const pausedAt: number[] = [];
  for (const { level, at } of rulings) {
    if (level === null) pausedAt.push(at);
    else levels.push({ level, at });
  }
  return { personaId: begun.persona, isRestored: begun.restored > 0, levels, pausedAt };
}

/** By owner. A chat that was opened and never written in is none. */
async function readRelationships(db: Db): Promise<Map<string, Relationship[]>> {
  const conversations = await jsonRows<Begun>(
    db,
    sql`select id, owner_id as owner, persona_id as persona, ${inMs("created_at")} as at,
        restored_seq as restored, user_messages as messages
      from perto.conversations`,
  );
  const ruled = await jsonRows<Ruled>(
    db,
    sql`select conversation_id as id, array_agg(seq) as seqs,
        array_agg((data ->> 'level')::integer) as levels, array_agg(${inMs("at")}) as times
      from perto.events where kind in ('level_reached', 'paused')
      group by conversation_id`,
  );
  const rulings = new Map(ruled.map((row) => [row.id, row]));
  const byOwner = new Map<string, Relationship[]>();
  // In a fixed order, which settles a tie between two personas.
  for (const begun of conversations.sort((a, b) => a.at - b.at || a.id.localeCompare(b.id))) {
    if (begun.messages === 0 && !rulings.has(begun.id)) continue;
    byOwner.set(begun.owner, [
      ...(byOwner.get(begun.owner) ?? []),
      toRelationship(begun, rulings.get(begun.id)),
    ]);
  }
  return byOwner;
}

export async function readPopulation(db: Db): Promise<Population> {
  const relationships = await readRelationships(db);
  const population: Population = { members: [], withdrawn: [] };
  for (const { id, granted, times, progression } of await readChoices(db)) {
    if (!granted.at(-1)) population.withdrawn.push(id);
    else
      population.members.push({
        id,
        choices: times.map((at, index) => ({ at, granted: granted[index] ?? false })),
        relationships: progression ? (relationships.get(id) ?? []) : null,
      });
  }
  return population;
}
