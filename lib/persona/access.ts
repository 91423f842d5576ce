import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Db, Tables } from "../db/tables.ts";
import type { Locale } from "../i18n/locale.ts";
import { noSuchPersona, refusalsIn } from "./refusal.ts";
import { PERSONA_COLUMNS, toPersona } from "./rows.ts";
import type { Persona } from "./schema.ts";
import { asSlug, visibleTo } from "./store.ts";

/** Who is asking. `isAdmin` is for an admin who has passed the second factor, and the caller vouches for it. */
export type Editor = { id: string; locale: Locale; isAdmin: boolean };

export type Reached = { persona: Persona; isAuthor: boolean; authorId: string | null };

/** What anyone may see, and for an admin also what authors have offered for publishing. */
export function reachableBy(
  editor: Editor,
): (eb: ExpressionBuilder<Tables, "personas">) => Expression<SqlBool> {
  return (eb) =>
    eb.and([
      eb("personas.state", "<>", "retired"),
      eb.or([visibleTo(editor.id)(eb), ...(editor.isAdmin ? [eb("personas.state", "=", "offered")] : [])]),
    ]);
}

/** `lock` holds her until the transaction ends. */
export async function reach(db: Db, editor: Editor, slug: string, lock = false): Promise<Reached> {
  const row = await db
    .selectFrom("personas")
    .select([...PERSONA_COLUMNS, "authorId"])
    .where("slug", "=", asSlug(slug))
    .where(reachableBy(editor))
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
  if (!row) throw noSuchPersona();
  const { authorId, ...persona } = row;
  return { persona: toPersona(persona), isAuthor: authorId === editor.id, authorId };
}

/** Locks the author and then the persona, in the order that an erasure does. Not even an admin edits another's. */
export async function lockAsAuthor(trx: Db, editor: Editor, slug: string): Promise<Persona> {
  await lockAuthor(trx, editor.id);
  const { persona, isAuthor } = await reach(trx, editor, slug, true);
  if (!isAuthor) throw refusalsIn(editor.locale)("notAuthor");
  return persona;
}

export async function lockAuthor(trx: Db, id: string): Promise<void> {
  await trx.selectFrom("users").select("id").where("id", "=", id).forNoKeyUpdate().execute();
}
