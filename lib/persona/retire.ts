import { sql } from "kysely";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { blankDraft } from "./draft.ts";
import { allPages, PERSONA_COLUMNS, revisionOf, toPersona, writePages } from "./rows.ts";
import type { Persona } from "./schema.ts";

// When a persona stops being public, other people's chats move to a retired copy of her. It holds what their
// history refers to and nothing else, so they lose nothing, and see nothing of what the author does next.

/** The rise in revision stops work that began with the other row from being committed. */
async function moveChats(trx: Db, conversationIds: string[], personaId: string): Promise<void> {
  const chats = anyOf(conversationIds);
  await trx
    .updateTable("conversations")
    .set((eb) => ({ personaId, revision: eb("revision", "+", 1) }))
    .where("id", "=", chats)
    .execute();
  await trx
    .deleteFrom("disclosures")
    .where("conversationId", "=", chats)
    .where("pageId", "not in", trx.selectFrom("pages").select("id").where("personaId", "=", personaId))
    .execute();
  await trx.updateTable("disclosures").set({ personaId }).where("conversationId", "=", chats).execute();
}

/**
 * Leaves her with her author's own chat, and with the rooms that her author is in unless `keepsRooms` is false.
 * Her row must be locked.
 */
export async function retireForOthers(
  trx: Db,
  persona: Persona,
  authorId: string,
  keepsRooms = true,
): Promise<void> {
  const rooms = trx.selectFrom("roomMembers").select("conversationId").where("userId", "=", authorId);
  const chats = await trx
    .selectFrom("conversations")
    .select("id")
    .where("personaId", "=", persona.id)
    .where("ownerId", "is distinct from", authorId)
    .$if(keepsRooms, (query) => query.where("id", "not in", rooms))
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
  const ids = chats.map(({ id }) => id);
  if (ids.length === 0) return;

  const { slug, name, gender, subjects, progression } = persona;
  const blank = blankDraft(name).definition;
  const levels = persona.levels.map((level) => ({ name: level.name, manner: blank.voice }));
  const values = {
    revision: revisionOf([persona.revision, ids]),
    definition: JSON.stringify({ ...blank, gender, subjects, levels, progression }),
  };
  const copy = await trx
    .insertInto("personas")
    .values({ slug, state: "retired", ...values })
    .onConflict((conflict) =>
      conflict.column("slug").where("state", "=", sql.lit("retired")).doUpdateSet(values),
    )
    .returning("id")
    .executeTakeFirstOrThrow();
  const told = await trx
    .selectFrom("disclosures")
    .select("pageId")
    .distinct()
    .where("conversationId", "=", anyOf(ids))
    .execute();
  const toldIds = new Set(told.map(({ pageId }) => pageId));
  const pages = (await allPages(trx, persona.id)).filter(({ id }) => toldIds.has(id));
  const earlier = (await allPages(trx, copy.id)).filter(({ id }) => !toldIds.has(id));
  await writePages(trx, copy.id, [...earlier, ...pages]);
  await moveChats(trx, ids, copy.id);
}

/** When she is published again, those who knew her go on where they were. */
export async function bringBackOthers(trx: Db, persona: Persona): Promise<void> {
  const copy = trx
    .selectFrom("personas")
    .select("id")
    .where("slug", "=", persona.slug)
    .where("state", "=", "retired");
  const chats = await trx.selectFrom("conversations").select("id").where("personaId", "in", copy).execute();
  await moveChats(
    trx,
    chats.map(({ id }) => id),
    persona.id,
  );
  await trx.deleteFrom("personas").where("id", "in", copy).execute();
}

/** A retired copy goes with the last chat that needed it. */
export async function deleteUnusedCopies(db: Db): Promise<void> {
  await db
    .deleteFrom("personas")
    .where("state", "=", "retired")
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("conversations").select("id").whereRef("personaId", "=", "personas.id"))),
    )
    .execute();
}

/** Before an author is erased, which takes their personas. */
export async function retireAllOf(trx: Db, authorId: string): Promise<void> {
  const own = trx.selectFrom("personas").select(PERSONA_COLUMNS).where("authorId", "=", authorId);
  for (const row of await own.orderBy("id").forNoKeyUpdate().execute())
    await retireForOthers(trx, toPersona(row), authorId);
}
