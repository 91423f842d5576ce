import { json, parseBody, route } from "@/app/api/http.ts";
import { requireEditor } from "@/app/api/v1/personas/editor.ts";
import { draftLayers, layersSchema } from "@/lib/studio/draft-layers.ts";

export const POST = route<{ slug: string }>(async ({ request, params, runtime }) => {
  const editor = await requireEditor();
  const body = await parseBody(request, layersSchema);
  return json({ layers: await draftLayers(runtime, editor, params.slug, body, request.signal) });
});
