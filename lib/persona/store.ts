import { hash } from "node:crypto";
import type { Selectable } from "kysely";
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

export async function getPersona(db: Db, id: string): Promise<Persona> {
  return toPersona(
    await db.selectFrom("personas").selectAll().where("id", "=", id).executeTakeFirstOrThrow(),
  );
}

/** An open page. It has no `related`, which may name locked ones. */
export type OpenPage = Omit<Page, "related">;

/** The only way that a relationship reads pages: what is above `level` never leaves the database. */
export function openPages(db: Db, personaId: string, level: number): Promise<OpenPage[]> {
  return db
    .selectFrom("pages")
    .select(["id", "level", "type", "importance", "subject", "tags", "text"])
    .where("personaId", "=", personaId)
    .where("level", "<=", level)
    .orderBy("id")
    .execute();
}
