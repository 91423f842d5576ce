import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/tables.ts";
import { consentTo, IS_PAUSED } from "../paused.ts";

// A trigger empties a conversation's `settled_for` at every change, and only a sweep that finds nothing left to do
// fills it in again. So these queries read the conversations that have changed lately, and never all of them.

/** The work that this install derives from a log. A conversation that was settled for other work is looked at again. */
export type Duties = { steps: string[]; embedder: string | null };

export type Unsettled = {
  id: string;
  /** Changes with anything that would unsettle it. */
  version: string;
  isBehind: boolean;
  /** Its reply will queue a job when it ends, or its owner has stopped all work on it. */
  canWait: boolean;
};

// The conditions here are for a query on `conversations`.

export const hasClaimsToEmbed = (embedder: string | null): RawBuilder<boolean> =>
  embedder === null
    ? sql`false`
    : sql`exists (select from perto.claims where conversation_id = conversations.id and not exists (
        select from perto.claim_vectors
        where conversation_id = claims.conversation_id and claim_id = claims.id and embedder = ${embedder}) offset 0)`;

export const AWAITS_MODEL = sql<boolean>`(
  exists (select from perto.extractions where conversation_id = conversations.id and status = 'awaiting_model' offset 0)
  or exists (select from perto.summaries where conversation_id = conversations.id and status = 'awaiting_model' offset 0))`;

/** The chat model reads nothing of someone who has since switched long-term memory off. */
export const MODEL_MAY_READ = sql<boolean>`(${consentTo("memory")} is true and not ${IS_PAUSED})`;

const VERSION = sql<string>`concat_ws('.', last_seq, revision, claims_revision)`;

const isBehind = ({ steps, embedder }: Duties): RawBuilder<boolean> => sql`(
  (select count(*) from perto.reflection_cursors where conversation_id = conversations.id
    and seq >= conversations.last_seq and step = any(${steps}::text[])) < ${steps.length}
  or ${hasClaimsToEmbed(embedder)})`;

const markOf = ({ steps }: Duties): string => steps.join(" ");

// As two ranges, which an index can find.
const isUnsettled = (duties: Duties): RawBuilder<boolean> =>
  sql`(settled_for < ${markOf(duties)} or settled_for > ${markOf(duties)})`;

const AWAITING_MODEL = sql`from perto.conversations where id = any(array(
    select conversation_id from perto.extractions where status = 'awaiting_model'
    union select conversation_id from perto.summaries where status = 'awaiting_model'))
  and ${MODEL_MAY_READ}`;

export async function unsettledIds(db: Db, duties: Duties): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from perto.conversations where ${isUnsettled(duties)}`.execute(db);
  return rows.map(({ id }) => id);
}

export async function examine(db: Db, duties: Duties, ids: string[]): Promise<Unsettled[]> {
  const { rows } = await sql<Unsettled>`
    select id, ${VERSION} as version, ${isBehind(duties)} as is_behind,
      ${IS_PAUSED} or exists (select from perto.replies
        where conversation_id = conversations.id and status = 'streaming' offset 0) as can_wait
    from perto.conversations where id = any(${ids}::uuid[])`.execute(db);
  return rows;
}

/** Leaves out those that have changed since they were examined, or are changing now. */
export async function markSettled(db: Db, duties: Duties, settled: Unsettled[]): Promise<void> {
  if (settled.length === 0) return;
  await sql`update perto.conversations set settled_for = ${markOf(duties)} where id = any(array(
    select id from perto.conversations
    join unnest(${settled.map(({ id }) => id)}::uuid[], ${settled.map(({ version }) => version)}::text[])
      as examined (id, version) using (id)
    where ${VERSION} = version
    for no key update of conversations skip locked))`.execute(db);
}

export async function conversationsAwaitingModel(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`select id ${AWAITING_MODEL}`.execute(db);
  return rows.map(({ id }) => id);
}

/** One statement, so that no work slips from one kind to the next unseen. */
export async function countBacklog(db: Db, duties: Duties, withModel: boolean): Promise<number> {
  const { rows } = await sql<{ count: number }>`select (
    (select count(*) from perto.replies where status in ('waiting', 'streaming'))
    + (select count(*) from perto.conversations
        where ${isUnsettled(duties)} and ${isBehind(duties)} and not ${IS_PAUSED})
    + ${withModel ? sql`(select count(*) ${AWAITING_MODEL})` : sql`0`})::integer as count`.execute(db);
  return rows[0]?.count ?? 0;
}
