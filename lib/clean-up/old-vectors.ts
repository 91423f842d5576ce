import { setImmediate as letRequestsIn } from "node:timers/promises";
import { sql } from "kysely";
import { NIL } from "uuid";
import { DAY, later } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";
import type { Db } from "../db/tables.ts";
import { LOG_START } from "../messages/log.ts";
import { loadInstanceSetting, saveInstanceSetting } from "../vault/instance-settings.ts";

/** `since` is an ISO moment. */
type Tenure = { name: string; since: string; isSwept: boolean };

const SETTING = "embedder in use";
// Until then, going back to the other embedder costs nothing.
const GRACE = 7 * DAY;
const CONVERSATIONS_AT_ONCE = 100;
const ROWS_AT_ONCE = 1000;

/** The next conversations that another embedder has been through. `isReady` once this one has too. */
async function nextToSweep(db: Db, step: string, after: string): Promise<{ id: string; isReady: boolean }[]> {
  const { rows } = await sql<{ id: string; isReady: boolean }>`
    select conversation_id as id,
      coalesce(max(seq) filter (where step = ${step}) >= max(seq), false) as is_ready
    from perto.reflection_cursors where step like 'embed:%' and conversation_id > ${after}
    group by conversation_id having bool_or(step <> ${step})
    order by conversation_id limit ${CONVERSATIONS_AT_ONCE}`.execute(db);
  return rows;
}

async function sweep(db: Db, id: string, name: string): Promise<void> {
  const otherCursors = sql`conversation_id = ${id} and step like 'embed:%' and step <> ${`embed:${name}`}`;
  // Moved back first and removed last. If this is cut short, it resumes, and a return to that embedder fills the gaps.
  await sql`update perto.reflection_cursors set seq = ${LOG_START} where ${otherCursors}`.execute(db);
  const isOld = sql`conversation_id = ${id} and embedder <> ${name}`;
  for (const table of [sql`perto.message_vectors`, sql`perto.claim_vectors`]) {
    for (let removed = ROWS_AT_ONCE; removed >= ROWS_AT_ONCE; await letRequestsIn()) {
      const { numAffectedRows } = await sql`delete from ${table} where ${isOld}
        and ctid = any(array(select ctid from ${table} where ${isOld} limit ${ROWS_AT_ONCE}))`.execute(db);
      removed = Number(numAffectedRows);
    }
  }
  await sql`delete from perto.reflection_cursors where ${otherCursors}`.execute(db);
}

/** Removes the vectors of embedders that were replaced a week ago. With none in use, all of them stay. */
export async function removeOldVectors({ db, vault, clock, embedder, activity }: Services): Promise<void> {
  const { name } = embedder;
  if (name === null) return;
  const save = (tenure: Tenure): Promise<void> => saveInstanceSetting(db, vault, SETTING, tenure);
  const tenure = await loadInstanceSetting<Tenure>(db, vault, SETTING);
  if (tenure?.name !== name) return save({ name, since: clock.now().toISOString(), isSwept: false });
  if (tenure.isSwept || clock.now() < later(new Date(tenure.since), GRACE)) return;

  let isSwept = true;
  for (let after: string | undefined = NIL; after; ) {
    const conversations = await nextToSweep(db, `embed:${name}`, after);
    for (const { id, isReady } of conversations) {
      if (activity.closing.aborted) return;
      if (isReady) await sweep(db, id, name);
      else isSwept = false;
    }
    after = conversations.at(-1)?.id;
  }
  await db.deleteFrom("pageVectors").where("embedder", "<>", name).execute();
  await save({ ...tenure, isSwept });
}
