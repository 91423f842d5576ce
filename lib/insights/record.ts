import { type RawBuilder, sql } from "kysely";
import type { Services } from "../conversation/services.ts";
import type { Db } from "../db/tables.ts";
import { type Conversation, ownerOf } from "../messages/conversations.ts";
import { dayOf } from "./calendar.ts";
import { eitherSigns, NO_SIGNS, sealSigns, unsealSigns } from "./signs.ts";
import { type Before, type EndedTurn, tallyTurn } from "./tally-turn.ts";

// Every reply rewrites its day's row, so the row has to stay small.
const MAX_LISTED = 500;

const stored = (column: string): RawBuilder<unknown> => sql.ref(`activityDays.${column}`);
const added = (column: string): RawBuilder<unknown> => sql.ref(`excluded.${column}`);

type Found = Omit<Before, "sitting"> & {
  startedAt: Date | null;
  lastAt: Date | null;
  sealedSigns: Uint8Array | null;
};

/** Nothing without consent, or when the conversation has just been erased. */
async function readBefore(
  db: Db,
  { id, ownerId, persona }: Conversation,
  { id: replyId, ending, endedAt }: EndedTurn,
): Promise<Found | undefined> {
  const pageIds = ending.status === "failed" ? [] : ending.recalled.pageIds;
  const { rows } = await sql<Found>`
    select consent.at as consented_at, replies.created_at as queued_at, restored_seq, started_at, last_at,
      (select last_seq from perto.activity_trails where conversation_id = ${id}) as counted_seq,
      (select max(sitting_started_at) from perto.activity_trails where conversation_id = any(array(
        select id from perto.conversations where owner_id = ${ownerId}))) as counted_sitting_at,
      (select sealed_signs from perto.wellbeing_days
        where conversation_id = ${id} and day = ${dayOf(endedAt)}) as sealed_signs,
      array(select type from perto.pages
        where persona_id = ${persona.id} and pages.id = any(${pageIds}::text[])) as page_types
    from (select granted, at from perto.consents
      where user_id = ${ownerId} and purpose = 'analytics' order by seq desc limit 1) as consent
    join perto.replies on conversation_id = ${id} and replies.id = ${replyId}
    join perto.conversations on conversations.id = ${id}
    left join perto.sittings on user_id = ${ownerId}
    where granted`.execute(db);
  return rows[0];
}

/** Two statements, after the reply is stored, or one for a user who does not consent. */
export async function recordTurn(
  { db, vault }: Pick<Services, "db" | "vault">,
  conversation: Conversation,
  turn: EndedTurn,
): Promise<void> {
  const found = await readBefore(db, conversation, turn);
  if (!found) return;
  const { startedAt, lastAt } = found;
  const sitting = startedAt && lastAt && { startedAt, lastAt };
  const { counts, lists, signs, ...cursors } = tallyTurn(turn, { ...found, sitting });
  const row = { conversationId: conversation.id, day: dayOf(turn.endedAt) };
  const earlier = found.sealedSigns ? unsealSigns(vault.instance, row, found.sealedSigns) : NO_SIGNS;
  const sealedSigns = sealSigns(vault.instance, row, eitherSigns(earlier, signs));
  // Locked before any row below it, as an erasure does, or the two could deadlock.
  const conversationId = sql<string>`(select id from perto.conversations where id = ${conversation.id} for key share)`;

  await db
    .with("signs", (query) =>
      query
        .insertInto("wellbeingDays")
        .values({ ...row, conversationId, sealedSigns })
        .onConflict((conflict) => conflict.columns(["conversationId", "day"]).doUpdateSet({ sealedSigns })),
    )
    .with("trail", (query) =>
      query
        .insertInto("activityTrails")
        .values({ conversationId, days: counts.messages > 0 ? [row.day] : [], ...cursors })
        .onConflict((conflict) =>
          conflict.column("conversationId").doUpdateSet({
            ...cursors,
            days: sql`case when activity_trails.days @> excluded.days then activity_trails.days
              else activity_trails.days || excluded.days end`,
          }),
        ),
    )
    .insertInto("activityDays")
    .values({
      ...row,
      conversationId,
      ...counts,
      ...lists,
      userId: ownerOf(conversation),
      personaId: conversation.persona.id,
      lot: Math.random(),
    })
    .onConflict((conflict) =>
      conflict
        .columns(["conversationId", "day"])
        .doUpdateSet(
          Object.fromEntries([
            ...Object.keys(counts).map((name) => [name, sql`${stored(name)} + ${added(name)}`]),
            ...Object.keys(lists).map((name) => [
              name,
              sql`(${stored(name)} || ${added(name)})[:${sql.lit(MAX_LISTED)}]`,
            ]),
          ]),
        ),
    )
    .execute();
}
