import { hash } from "node:crypto";
import { type Selectable, sql } from "kysely";
import type { Db, Tables } from "../db/tables.ts";
import type { Page, Persona, PersonaDefinition, PersonaSource } from "./schema.ts";

/** Pages keep their ids across edits, so what she has told someone stays told. */
export async function savePersona(db: Db, source: PersonaSource): Promise<void> {
  const { definition, pages } = source;
  const values = { revision: hash("sha256", JSON.stringify(source)), definition: JSON.stringify(definition) };

  await db.transaction().execute(async (trx) => {
    const changed = await trx
      .insertInto("personas")
      .values({ slug: definition.slug, ...values })
      .onConflict((conflict) =>
        conflict.column("slug").doUpdateSet(values).where("personas.revision", "!=", values.revision),
      )
      .returning("id")
      .executeTakeFirst();
    if (!changed) return;

    await trx.deleteFrom("pageVectors").where("personaId", "=", changed.id).execute();
    await trx
      .deleteFrom("pages")
      .where("personaId", "=", changed.id)
      .where((eb) => eb.and(pages.map((page) => eb("id", "!=", page.id))))
      .execute();
    for (const page of pages) {
      const row = {
        ...page,
        personaId: changed.id,
        tags: JSON.stringify(page.tags),
        text: JSON.stringify(page.text),
      };
      await trx
        .insertInto("pages")
        .values(row)
        .onConflict((conflict) => conflict.columns(["personaId", "id"]).doUpdateSet(row))
        .execute();
    }
  });
}

function toPersona(row: Selectable<Tables["personas"]>): Persona {
  return { ...(row.definition as PersonaDefinition), id: row.id, revision: row.revision };
}

export async function findPersona(db: Db, slug: string): Promise<Persona | null> {
  // Anything else is no slug, and Postgres refuses some of it outright.
  if (!/^[\w-]+$/.test(slug)) return null;
  const row = await db
    .selectFrom("personas")
    .selectAll()
    .where("slug", "=", slug.toLowerCase())
    .executeTakeFirst();
  return row ? toPersona(row) : null;
}

export async function allPersonas(db: Db): Promise<Persona[]> {
  return (await db.selectFrom("personas").selectAll().orderBy("slug").execute()).map(toPersona);
}

export async function getPersona(db: Db, id: string): Promise<Persona> {
  return toPersona(
    await db.selectFrom("personas").selectAll().where("id", "=", id).executeTakeFirstOrThrow(),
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
    .select(["id", "level", "type", "importance", "subject", "tags", "related", "text"])
    .where("personaId", "=", personaId)
    .where((eb) => eb.or([eb("level", "<=", level), sql<boolean>`id = any(${known}::text[])`]))
    .orderBy("id")
    .execute();
  const ids = new Set(pages.map(({ id }) => id));
  return pages.map((page) => ({ ...page, related: page.related.filter((id) => ids.has(id)) }));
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
    .where(sql<boolean>`id <> all(${known}::text[])`)
    .orderBy("id")
    .execute();
}
