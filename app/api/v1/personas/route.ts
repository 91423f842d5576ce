import { json, route } from "@/app/api/http.ts";
import { listPersonas } from "@/lib/persona/authoring.ts";
import { importCard } from "@/lib/persona/cards/import-card.ts";
import { requireEditor } from "./editor.ts";
import { readCardUpload } from "./upload.ts";

export const GET = route(async ({ runtime }) => {
  const editor = await requireEditor();
  const listed = await listPersonas(runtime, editor);
  return json({ personas: listed.map((each) => ({ ...each, tagline: each.tagline[editor.locale] })) });
});

export const POST = route(async ({ request, runtime }) => {
  const editor = await requireEditor();
  return json(await importCard(runtime, editor, await readCardUpload(request, editor)));
});
