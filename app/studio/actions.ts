"use server";

import { z } from "zod";
import { createPersona } from "@/lib/persona/authoring.ts";
import { offerPersona, unpublishPersona } from "@/lib/persona/publishing.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { starterDraft } from "@/lib/studio/starter.ts";
import { requireEditor } from "../api/v1/personas/editor.ts";
import { type ActionResult, act, parse } from "../edge.ts";

const newSchema = z.object({ name: z.string(), description: z.string() });

/** Gives the new persona's slug. */
export async function startPersona(input: unknown): Promise<ActionResult<string>> {
  return act(async () => {
    const editor = await requireEditor();
    const { name, description } = parse(newSchema, input);
    return (await createPersona(await getRuntime(), editor, starterDraft(name, description, editor.locale)))
      .slug;
  });
}

export async function offerMyPersona(slug: unknown): Promise<ActionResult<void>> {
  return act(async () => offerPersona(await getRuntime(), await requireEditor(), parse(z.string(), slug)));
}

/** Never as an admin, who takes another's down on the staff's page, where it is audited. */
export async function withdrawMyPersona(slug: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const author = { ...(await requireEditor()), isAdmin: false };
    await unpublishPersona(await getRuntime(), author, parse(z.string(), slug));
  });
}
