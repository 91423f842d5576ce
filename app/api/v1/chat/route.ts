import { conversationOf } from "@/app/session.ts";
import { followReply } from "@/lib/conversation/follow.ts";
import { concludeTurn, send } from "@/lib/conversation/send.ts";
import type { Reply } from "@/lib/messages/replies.ts";
import { asProblem } from "../../../edge.ts";
import { json, parseBody, problemResponse, route } from "../../http.ts";
import { chatBody } from "../inputs.ts";
import { streamTurn } from "./stream-turn.ts";

export const POST = route(async ({ request, person, runtime }) => {
  const { persona, ...incoming } = await parseBody(request, chatBody);
  const conversation = await conversationOf(person, persona);
  const sent = await send(runtime, person, conversation, incoming);

  // The request's signal ends only the listening. The reply is written regardless.
  const replies = followReply(runtime, conversation, sent.message.id, request.signal);
  const conclude = (reply: Reply | undefined) =>
    concludeTurn(runtime, conversation, person.locale, sent, reply);
  if (request.headers.get("accept")?.includes("text/event-stream")) {
    return streamTurn({ sent, replies, conclude, locale: person.locale });
  }

  try {
    let last: Reply | undefined;
    for await (last of replies);
    return json(await conclude(last));
  } catch (error) {
    return problemResponse(await asProblem(error), person.locale, sent);
  }
});
