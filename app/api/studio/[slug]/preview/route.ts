import { json, parseBody, problemResponse, route } from "@/app/api/http.ts";
import { requireEditor } from "@/app/api/v1/personas/editor.ts";
import { asProblem } from "@/app/edge.ts";
import { MAX_BODY_BYTES, MAX_MESSAGE_CHARACTERS } from "@/lib/config/limits.ts";
import { careForRefused } from "@/lib/conversation/care.ts";
import { previewTurn } from "@/lib/studio/preview.ts";
import { previewSchema } from "@/lib/studio/preview-request.ts";

// The whole chat comes with each message.
const MAX_PREVIEW_BYTES = 8 * MAX_BODY_BYTES;

export const POST = route<{ slug: string }>(async ({ request, params, person, runtime }) => {
  const body = await parseBody(request, previewSchema, MAX_PREVIEW_BYTES);
  try {
    return json(await previewTurn(runtime, await requireEditor(), params.slug, body, request.signal));
  } catch (error) {
    const problem = await asProblem(error);
    const care = await careForRefused(runtime, person, body.text.slice(0, MAX_MESSAGE_CHARACTERS));
    return problemResponse(problem, person.locale, { care });
  }
});
