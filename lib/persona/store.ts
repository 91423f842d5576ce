import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import type { Db, Tables } from "../db/tables.ts";
import { PAGE_COLUMNS, PERSONA_COLUMNS, revisionOf, toPage, toPersona, writePages } from "./rows.ts";
import type { Page, Persona, PersonaSource } from "./schema.ts";

/** For a bundled persona. A user's is saved by `authoring.ts`. */
export async function savePersona(db: Db, source: PersonaSource): Promise<void> {
  const { definition, pages } = source;
  const values = { revision: revisionOf(source), definition: JSON.stringify(definition) };

  await db.transaction().execute(async (trx) => {
    const changed = await trx
      .insertInto("personas")
      .values({ slug: definition.slug, ...values })
      .onConflict((conflict) =>
        conflict
          .column("slug")
          .where("state", "<>", sql.lit("retired"))
          .doUpdateSet(values)
          .where("personas.revision", "!=", values.revision),
      )
      .returning("id")
      .executeTakeFirst();
    if (changed) await writePages(trx, changed.id, pages);
  });
}

/** The one rule of who sees whom: the public ones, one's own, and a retired one that one has a chat with. */
export function visibleTo(
  userId?: string,
): (eb: ExpressionBuilder<Tables, "personas">) => Expression<SqlBool> {
  return (eb) => {
    const isPublic = eb("personas.state", "in", ["bundled", "published"]);
    if (!userId) return isPublic;
    const chats = eb
      .selectFrom("conversations")
      .innerJoin("members", "members.conversationId", "conversations.id")
      .select("conversations.id")
      .whereRef("conversations.personaId", "=", "personas.id")
      .where("members.userId", "=", userId);
    return eb.or([
      isPublic,
      eb("personas.authorId", "=", userId),
      eb.and([eb("personas.state", "=", "retired"), eb.exists(chats)]),
    ]);
  };
}

/** Anything else is no slug, and Postgres refuses some of it outright. */
export const asSlug = (typed: string): string => (/^[\w-]+$/.test(typed) ? typed.toLowerCase() : "");

/** Null for an unknown persona and for someone else's private one alike. With no `userId`, only a public one. */
export async function findPersona(db: Db, slug: string, userId?: string): Promise<Persona | null> {
  const row = await db
    .selectFrom("personas")
    .select(PERSONA_COLUMNS)
    .where("slug", "=", asSlug(slug))
    .where(visibleTo(userId))
    .orderBy(sql`state = 'retired'`)
    .executeTakeFirst();
  return row ? toPersona(row) : null;
}

/** All that a user may see. With no `userId`, the public ones. */
export async function allPersonas(db: Db, userId?: string): Promise<Persona[]> {
  const visible = db.selectFrom("personas").select(PERSONA_COLUMNS).where(visibleTo(userId));
  return (await visible.orderBy("slug").execute()).map(toPersona);
}

export async function getPersona(db: Db, id: string): Promise<Persona> {
  return toPersona(
    await db.selectFrom("personas").select(PERSONA_COLUMNS).where("id", "=", id).executeTakeFirstOrThrow(),
  );
}

/** An open page. Its `related` names only pages that were read with it. */
export type OpenPage = Page;

/** What a question is matched against in the process. The tags are secret, and go to no model, reply or log. */
export type LockedPage = Pick<Page, "level" | "subject" | "tags" | "related">;

/**
 * The only way that a relationship reads a page's text. What is above `level` never leaves the database,
 * unless it is among `known`: pages that she has told this user, or had in her notes for them.
 */
export async function openPages(
  db: Db,
  personaId: string,
  level: number,
  known: string[] = [],
): Promise<OpenPage[]> {
  const pages = await db
    .selectFrom("pages")
    .select(PAGE_COLUMNS)
    .where("personaId", "=", personaId)
    .where((eb) => eb.or([eb("level", "<=", level), sql<boolean>`id = any(${known}::text[])`]))
    .orderBy("id")
    .execute();
  const ids = new Set(pages.map(({ id }) => id));
  return pages.map((page) => ({ ...toPage(page), related: page.related.filter((id) => ids.has(id)) }));
}

/** Only those that she has had in her notes for this user, which were open at the time. */
export function offeredPages(db: Db, personaId: string, ids: string[]): Promise<OpenPage[]> {
  return openPages(db, personaId, 0, ids);
}

/** All that `openPages` leaves out, without the text. */
export function lockedPages(
  db: Db,
  personaId: string,
  level: number,
  known: string[],
): Promise<LockedPage[]> {
  return db
    .selectFrom("pages")
    .select(["level", "subject", "tags", "related"])
    .where("personaId", "=", personaId)
    .where("level", ">", level)
    .where(sql<boolean>`lore ->> 'enabled' is distinct from 'false'`)
    .where(sql<boolean>`id <> all(${known}::text[])`)
    .orderBy("id")
    .execute();
}
