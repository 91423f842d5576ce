import { sql } from "kysely";
import type { Clock } from "../config/clock.ts";
import type { PersonaState } from "../db/persona-tables.ts";
import type { Db } from "../db/tables.ts";
import type { Localized } from "../i18n/locale.ts";
import type { Analysers } from "../signals/analyser.ts";
import { type Editor, lockAsAuthor, lockAuthor, reach, reachableBy } from "./access.ts";
import { toAvatar } from "./avatar.ts";
import { checkDraft } from "./check.ts";
import type { Draft } from "./draft.ts";
import { type Extras, labelsOf } from "./extras.ts";
import { refusalsIn } from "./refusal.ts";
import { allPages } from "./rows.ts";
import { extrasOf, insertPersona, rewritePersona } from "./save.ts";
import type { Persona } from "./schema.ts";

// What an author does with a persona. Publishing is in `publishing.ts`, and deleting, which erases a chat too, in
// `lib/privacy/erase-persona.ts`.

/** The runtime has all of these. */
export type Workshop = { db: Db; clock: Clock; analysers: Analysers };

export type PersonaSummary = {
  slug: string;
  name: string;
  tagline: Localized;
  state: PersonaState;
  isMine: boolean;
  levels: number;
  pages: number;
};

export type AuthorsView = {
  slug: string;
  state: PersonaState;
  revision: string;
  isMine: boolean;
  draft: Draft;
};

/** `input` is a `DraftInput`, and is checked here. She starts private. */
export async function createPersona(
  { db, clock, analysers }: Workshop,
  editor: Editor,
  input: unknown,
  { extras = null, avatar = null }: { extras?: Extras | null; avatar?: Uint8Array | null } = {},
): Promise<Persona> {
  const refuse = refusalsIn(editor.locale);
  const draft = checkDraft(input, analysers, refuse, extras ? labelsOf(extras) : []);
  return db.transaction().execute(async (trx) => {
    await lockAuthor(trx, editor.id);
    return insertPersona(trx, { authorId: editor.id, draft, extras, now: clock.now(), refuse }, avatar);
  });
}

/**
 * Replaces all of her. Relationships keep their levels, and a page that keeps its id stays told. Given the
 * `revision` that was read, it refuses to overwrite a later save.
 */
export async function updatePersona(
  { db, clock, analysers }: Workshop,
  editor: Editor,
  slug: string,
  input: unknown,
  revision?: string,
): Promise<Persona> {
  const refuse = refusalsIn(editor.locale);
  const draft = checkDraft(input, analysers, refuse);
  return db.transaction().execute(async (trx) => {
    const { id, revision: stored } = await lockAsAuthor(trx, editor, slug);
    if (revision !== undefined && revision !== stored) throw refuse("changed");
    const extras = await extrasOf(trx, id);
    return rewritePersona(trx, id, { authorId: editor.id, draft, extras, now: clock.now(), refuse });
  });
}

/** Takes a PNG, JPEG, GIF or WebP as it was uploaded. Null brings her initial back. */
export async function setAvatar(
  { db }: Pick<Workshop, "db">,
  editor: Editor,
  slug: string,
  picture: Uint8Array | null,
): Promise<void> {
  // Before any picture is decoded.
  if (!(await reach(db, editor, slug)).isAuthor) throw refusalsIn(editor.locale)("notAuthor");
  const avatar = picture && (await toAvatar(picture));
  if (picture && !avatar) throw refusalsIn(editor.locale)("picture");
  await db.transaction().execute(async (trx) => {
    const { id } = await lockAsAuthor(trx, editor, slug);
    await trx.updateTable("personas").set({ avatar }).where("id", "=", id).execute();
  });
}

export async function avatarOf(db: Db, personaId: string): Promise<Uint8Array | null> {
  const row = await db.selectFrom("personas").select("avatar").where("id", "=", personaId).executeTakeFirst();
  return row?.avatar ?? null;
}

/** The caller has checked who is asking: it holds her locked pages. */
export async function draftOf(db: Db, persona: Persona): Promise<Draft> {
  const { id, slug, revision, state, lines, ...definition } = persona;
  return { definition, pages: await allPages(db, id) };
}

/** All of her, locked pages included, for her author or an admin. */
export async function readAsAuthor(
  { db }: Pick<Workshop, "db">,
  editor: Editor,
  slug: string,
): Promise<AuthorsView> {
  const { persona, isAuthor } = await reach(db, editor, slug);
  if (!isAuthor && !editor.isAdmin) throw refusalsIn(editor.locale)("notAuthor");
  const { state, revision } = persona;
  return { slug: persona.slug, state, revision, isMine: isAuthor, draft: await draftOf(db, persona) };
}

/** The public ones and the editor's own. An admin also gets those that are offered for publishing. */
export function listPersonas({ db }: Pick<Workshop, "db">, editor: Editor): Promise<PersonaSummary[]> {
  return db
    .selectFrom("personas")
    .select([
      "slug",
      "state",
      sql<string>`definition ->> 'name'`.as("name"),
      sql<Localized>`definition -> 'tagline'`.as("tagline"),
      sql<boolean>`author_id is not distinct from ${editor.id}`.as("isMine"),
      sql<number>`jsonb_array_length(definition -> 'levels')`.as("levels"),
      sql<number>`(select count(*)::integer from perto.pages where persona_id = personas.id)`.as("pages"),
    ])
    .where(reachableBy(editor))
    .orderBy("slug")
    .execute();
}
