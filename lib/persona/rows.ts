import { hash } from "node:crypto";
import { type Selectable, sql } from "kysely";
import type { Db, Tables } from "../db/tables.ts";
import { isObject } from "./extras.ts";
import type { Lore, Page, Persona, PersonaDefinition } from "./schema.ts";

export const PERSONA_COLUMNS = ["id", "slug", "revision", "state", "definition"] as const;
export const PAGE_COLUMNS = [
  "id",
  "level",
  "type",
  "importance",
  "subject",
  "tags",
  "related",
  "text",
  "title",
  "lore",
] as const;

type PersonaRow = Pick<Selectable<Tables["personas"]>, (typeof PERSONA_COLUMNS)[number]>;
type PageRow = Pick<Selectable<Tables["pages"]>, (typeof PAGE_COLUMNS)[number]>;

const inOrder = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same whatever the order of keys, which the database does not keep. */
export const revisionOf = (content: unknown): string => hash("sha256", JSON.stringify(content, inOrder));

export function toPersona({ definition, ...row }: PersonaRow): Persona {
  return { ...(definition as PersonaDefinition), ...row };
}

export function toPage({ title, lore, ...page }: PageRow): Page {
  return { ...page, ...(title !== null && { title }), ...(lore !== null && { lore: lore as Lore }) };
}

/** Locked ones too, in the author's order. It is for an author or an admin, and never for a turn. */
export async function allPages(db: Db, personaId: string): Promise<Page[]> {
  const rows = db.selectFrom("pages").select(PAGE_COLUMNS).where("personaId", "=", personaId);
  return (await rows.orderBy("position").orderBy("id").execute()).map(toPage);
}

/** Pages keep their ids across edits, so what she has told someone stays told. Unchanged ones keep their vectors. */
export async function writePages(trx: Db, personaId: string, pages: Page[]): Promise<void> {
  const embedded = ({ tags, text, lore }: Page): string =>
    JSON.stringify([tags.en, tags.pt, text.en, text.pt, lore === undefined]);
  const wanted = new Map(pages.map((page) => [page.id, embedded(page)]));
  const stale = (await allPages(trx, personaId)).filter((page) => wanted.get(page.id) !== embedded(page));
  const staleIds = stale.map(({ id }) => id);
  await trx
    .deleteFrom("pageVectors")
    .where("personaId", "=", personaId)
    .where(sql<boolean>`page_id = any(${staleIds}::text[])`)
    .execute();
  await trx
    .deleteFrom("pages")
    .where("personaId", "=", personaId)
    .where(sql<boolean>`id <> all(${[...wanted.keys()]}::text[])`)
    .execute();
  if (pages.length === 0) return;

  const rows = pages.map((page, position) => ({
    ...page,
    personaId,
    position,
    title: page.title ?? null,
    tags: JSON.stringify(page.tags),
    text: JSON.stringify(page.text),
    lore: page.lore ? JSON.stringify(page.lore) : null,
  }));
  const changes = [...PAGE_COLUMNS, "position"].map((column) => [column, sql.ref(`excluded.${column}`)]);
  await trx
    .insertInto("pages")
    .values(rows)
    .onConflict((conflict) => conflict.columns(["personaId", "id"]).doUpdateSet(Object.fromEntries(changes)))
    .execute();
}
