import { type RawBuilder, sql } from "kysely";
import type { ActivityCounts, ActivityLists } from "../db/insight-tables.ts";
import type { Db, PageType } from "../db/tables.ts";
import type { Days } from "./calendar.ts";
import { jsonRows } from "./json-rows.ts";

export const PAGE_TYPES: PageType[] = ["personal", "relational", "experiential", "fantasy"];

export const COUNTS: (keyof ActivityCounts)[] = [
  "messages",
  "sittings",
  "replies",
  "inputTokens",
  "outputTokens",
  "unreported",
  ...PAGE_TYPES,
];

export type Selection = Days & { personaId: string | null; withdrawn: string[] };

export type DayTotals = ActivityCounts & { day: number; errors: ActivityLists["errors"][] | null };
export type Timings = Omit<ActivityLists, "errors"> & { day: number };
export type DayOfUse = ActivityCounts &
  ActivityLists & { conversationId: string; userId: string; personaId: string; day: number };

const named = (column: string, value: RawBuilder<unknown> = sql.ref(column)): RawBuilder<unknown> =>
  sql`${value} as ${sql.raw(`"${column}"`)}`;

function selected({ first, last, personaId, withdrawn }: Selection): RawBuilder<unknown> {
  return sql`perto.activity_days where day between ${first} and ${last}
    ${personaId === null ? sql`` : sql`and persona_id = ${personaId}`}
    and user_id not in (select unnest(${withdrawn}::uuid[]))`;
}

export function readDayTotals(db: Db, selection: Selection): Promise<DayTotals[]> {
  const sums = COUNTS.map((column) => named(column, sql`sum(${sql.ref(column)})`));
  return jsonRows(
    db,
    sql`select day, ${sql.join(sums)}, json_agg(errors) filter (where cardinality(errors) > 0) as errors
      from ${selected(selection)} group by day`,
  );
}

/** The days on which each user wrote. A day is there twice if they wrote to two personas. */
export async function readActiveDays(db: Db, selection: Selection): Promise<Map<string, number[]>> {
  const rows = await jsonRows<{ id: string; days: number[] }>(
    db,
    sql`select user_id as id, array_agg(day) as days from ${selected(selection)} and messages > 0 group by user_id`,
  );
  return new Map(rows.map(({ id, days }) => [id, days]));
}

/** Of about that fraction of the rows, and always the same ones. */
export function readTimings(db: Db, selection: Selection, fraction: number): Promise<Timings[]> {
  return jsonRows(
    db,
    sql`select day, ${named("firstTextMs")}, ${named("wholeReplyMs")}
      from ${selected(selection)} and lot <= ${fraction}::real`,
  );
}

export function readDaysOfUse(db: Db, selection: Selection): Promise<DayOfUse[]> {
  const columns = ["conversationId", "userId", "personaId", "day", "errors", "firstTextMs", "wholeReplyMs"];
  return jsonRows(
    db,
    sql`select ${sql.join([...columns, ...COUNTS].map((column) => named(column)))} from ${selected(selection)}`,
  );
}
