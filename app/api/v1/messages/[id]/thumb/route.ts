import { done, parseBody } from "@/app/api/http.ts";
import { thumbBody } from "@/app/api/v1/inputs.ts";
import { setThumb } from "@/lib/conversation/feedback.ts";
import { messageRoute } from "../../message-route.ts";

export const PUT = messageRoute(async ({ request, runtime, conversation, id }) => {
  await setThumb(runtime, conversation, id, (await parseBody(request, thumbBody)).thumb);
  return done();
});
