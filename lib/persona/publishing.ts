import { Problem } from "../config/problem.ts";
import type { PersonaState } from "../db/persona-tables.ts";
import type { Db } from "../db/tables.ts";
import { type Editor, lockAsAuthor, type Reached, reach } from "./access.ts";
import type { Workshop } from "./authoring.ts";
import { refusalsIn } from "./refusal.ts";
import { bringBackOthers, retireForOthers } from "./retire.ts";

type Parts = Pick<Workshop, "db" | "clock">;

/** Runs first in the same transaction, with her row locked, and can stop the change by throwing. */
type Alongside = (trx: Db, reached: Reached) => Promise<void>;

async function setState(trx: Db, id: string, state: PersonaState): Promise<void> {
  await trx.updateTable("personas").set({ state }).where("id", "=", id).execute();
}

/** The author asks for her to be published, which puts her on the admins' list. She is still private. */
export function offerPersona({ db }: Parts, editor: Editor, slug: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { id, state } = await lockAsAuthor(trx, editor, slug);
    if (state === "private") await setState(trx, id, "offered");
  });
}

/** For an admin: one that was offered, or their own. Given the `revision` that they read, only that one. */
export function publishPersona(
  { db }: Parts,
  editor: Editor,
  slug: string,
  revision?: string,
  alongside?: Alongside,
): Promise<void> {
  const refuse = refusalsIn(editor.locale);
  return db.transaction().execute(async (trx) => {
    const reached = await reach(trx, editor, slug, true);
    const { persona } = reached;
    if (!editor.isAdmin) throw new Problem("admin_required");
    await alongside?.(trx, reached);
    if (persona.state === "bundled" || persona.state === "published") return;
    if (revision !== undefined && revision !== persona.revision) throw refuse("changed");
    await setState(trx, persona.id, "published");
    await bringBackOthers(trx, persona);
  });
}

/** For her author or an admin. It also withdraws or declines an offer. Others keep their chats, closed. */
export function unpublishPersona(
  { db }: Parts,
  editor: Editor,
  slug: string,
  alongside?: Alongside,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const reached = await reach(trx, editor, slug, true);
    const { persona, isAuthor, authorId } = reached;
    if (!authorId || !(isAuthor || editor.isAdmin)) throw refusalsIn(editor.locale)("notAuthor");
    await alongside?.(trx, reached);
    await setState(trx, persona.id, "private");
    await retireForOthers(trx, persona, authorId);
  });
}
