import { json, readUpload, route } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { importChat, importProgress } from "@/lib/conversation/import-chat.ts";
import { decodeChatFile } from "@/lib/messages/sillytavern/decode.ts";

export const GET = route<{ persona: string }>(async ({ params, person, runtime }) =>
  json(await importProgress(runtime, await conversationOf(person, params.persona))),
);

export const POST = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const conversation = await conversationOf(person, params.persona);
  const text = decodeChatFile(await readUpload(request), person.locale);
  return json(await importChat(runtime, person, conversation, text));
});
