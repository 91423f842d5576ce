import { isProblem, type Problem } from "../config/problem.ts";
import type { Editor } from "../persona/access.ts";
import { type AuthorsView, readAsAuthor, updatePersona, type Workshop } from "../persona/authoring.ts";
import { refusalsIn } from "../persona/refusal.ts";
import { type Change, withChanges } from "./edits.ts";
import { findMistakes, type Mistake } from "./mistakes.ts";

/** `latest` is the version that someone has saved meanwhile. */
export type Unsaved = { latest?: AuthorsView; mistakes?: Mistake[] };

export type Saving = { saved: AuthorsView } | ({ problem: Problem } & Unsaved);

/** Applies changes to the version that they were made on, and to no other. */
export async function saveChanges(
  workshop: Workshop,
  editor: Editor,
  slug: string,
  { revision, changes }: { revision: string; changes: Change[] },
): Promise<Saving> {
  const refuse = refusalsIn(editor.locale);
  const stored = await readAsAuthor(workshop, editor, slug);
  if (!stored.isMine) throw refuse("notAuthor");
  if (stored.revision !== revision) return { problem: refuse("changed"), latest: stored };
  const draft = withChanges(stored.draft, changes);
  try {
    await updatePersona(workshop, editor, slug, draft, revision);
  } catch (error) {
    if (!isProblem(error)) throw error;
    const latest = await readAsAuthor(workshop, editor, slug);
    return {
      problem: error,
      ...(latest.revision === revision ? { mistakes: findMistakes(draft) } : { latest }),
    };
  }
  return { saved: await readAsAuthor(workshop, editor, slug) };
}
