import { z } from "zod";
import { json, parseBody, problemResponse, route } from "@/app/api/http.ts";
import { requireEditor } from "@/app/api/v1/personas/editor.ts";
import { isProblem } from "@/lib/config/problem.ts";
import { readAsAuthor } from "@/lib/persona/authoring.ts";
import { MAX_PAGES, MAX_PERSONA_BYTES } from "@/lib/persona/limits.ts";
import { inMegabytes, refusalsIn } from "@/lib/persona/refusal.ts";
import { saveChanges } from "@/lib/studio/save.ts";

// The studio's own routes, which are no part of the public API. A server action could not take a large persona,
// and a slow one would hold up the next.

const saveSchema = z.object({
  revision: z.string(),
  changes: z.array(z.object({ part: z.string().max(100), value: z.unknown().optional() })).max(3 * MAX_PAGES),
});

export const GET = route<{ slug: string }>(async ({ params, runtime }) =>
  json(await readAsAuthor(runtime, await requireEditor(), params.slug)),
);

export const PATCH = route<{ slug: string }>(async ({ request, params, runtime }) => {
  const editor = await requireEditor();
  const body = await parseBody(request, saveSchema, 2 * MAX_PERSONA_BYTES).catch((error) => {
    if (!isProblem(error) || error.code !== "body_too_large") throw error;
    throw refusalsIn(editor.locale)("personaTooLarge", inMegabytes(MAX_PERSONA_BYTES));
  });
  const saving = await saveChanges(runtime, editor, params.slug, body);
  if ("saved" in saving) return json(saving.saved);
  const { problem, ...unsaved } = saving;
  return problemResponse(problem, editor.locale, unsaved);
});
