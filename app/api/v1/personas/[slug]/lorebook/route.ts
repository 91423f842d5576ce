import { json, route } from "@/app/api/http.ts";
import { importLorebook } from "@/lib/persona/cards/import-card.ts";
import { requireEditor } from "../../editor.ts";
import { readCardUpload } from "../../upload.ts";

export const POST = route<{ slug: string }>(async ({ request, params, runtime }) => {
  const editor = await requireEditor();
  return json(await importLorebook(runtime, editor, params.slug, await readCardUpload(request, editor)));
});
