import { type RawBuilder, sql } from "kysely";
import type { ActivityCounts, ActivityLists } from "../db/insight-tables.ts";
import type { Db, PageType } from "../db/tables.ts";
import { type Days, everyNth } from "./calendar.ts";
import { jsonRows } from "./json-rows.ts";

export const PAGE_TYPES: PageType[] = ["personal", "relational", "experiential", "fantasy"];

export const NO_COUNTS: ActivityCounts = {
  messages: 0,
  sittings: 0,
  replies: 0,
  inputTokens: 0,
  outputTokens: 0,
  unreported: 0,
  personal: 0,
  relational: 0,
  experiential: 0,
  fantasy: 0,
};

export const COUNTS = Object.keys(NO_COUNTS) as (keyof ActivityCounts)[];

const DAYS_AT_ONCE = 28;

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

/** A few weeks at a time, so that no one statement holds up the embedded database for long. */
export async function readDayTotals(db: Db, selection: Selection): Promise<DayTotals[]> {
  const sums = COUNTS.map((column) => named(column, sql`sum(${sql.ref(column)})`));
  const totals: DayTotals[] = [];
  for (const first of everyNth(selection.first, selection.last, DAYS_AT_ONCE)) {
    const last = Math.min(selection.last, first + DAYS_AT_ONCE - 1);
    const query = sql`select day, ${sql.join(sums)}, json_agg(errors) filter (where cardinality(errors) > 0) as errors
      from ${selected({ ...selection, first, last })} group by day`;
    totals.push(...(await jsonRows<DayTotals>(db, query)));
  }
  return totals;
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
