import { done, route } from "@/app/api/http.ts";
import { setAvatar } from "@/lib/persona/authoring.ts";
import { requireEditor } from "../../editor.ts";
import { readCardUpload } from "../../upload.ts";

export const PUT = route<{ slug: string }>(async ({ request, params, runtime }) => {
  const editor = await requireEditor();
  await setAvatar(runtime, editor, params.slug, await readCardUpload(request, editor));
  return done();
});

export const DELETE = route<{ slug: string }>(async ({ params, runtime }) => {
  await setAvatar(runtime, await requireEditor(), params.slug, null);
  return done();
});
