import { done, json, parseBody } from "@/app/api/http.ts";
import { messageInContext } from "@/lib/conversation/history.ts";
import { deleteMessage, editMessage } from "@/lib/conversation/revise.ts";
import { editBody } from "../../inputs.ts";
import { messageRoute } from "../message-route.ts";

export const GET = messageRoute(async ({ runtime, conversation, id }) =>
  json(await messageInContext(runtime.db, conversation, id)),
);

export const PATCH = messageRoute(async ({ request, runtime, conversation, id }) => {
  const { text } = await parseBody(request, editBody);
  return json(await editMessage(runtime, conversation, id, text));
});

export const DELETE = messageRoute(async ({ runtime, conversation, id }) => {
  await deleteMessage(runtime, conversation, id);
  return done();
});
