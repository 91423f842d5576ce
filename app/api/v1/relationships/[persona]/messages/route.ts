import { json, parseQuery, route } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { pageOfMessages } from "@/lib/conversation/history.ts";
import { messagesQuery } from "../../../inputs.ts";

export const GET = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const page = parseQuery(request, messagesQuery);
  return json(await pageOfMessages(runtime.db, await conversationOf(person, params.persona), page));
});
