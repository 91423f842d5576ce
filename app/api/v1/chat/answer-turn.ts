import { type Call, json, problemResponse, wantsStream } from "@/app/api/http.ts";
import { asProblem } from "@/app/edge.ts";
import { followReply } from "@/lib/conversation/follow.ts";
import { concludeTurn, type Sent } from "@/lib/conversation/send.ts";
import type { TurnView } from "@/lib/conversation/views.ts";
import type { Conversation } from "@/lib/messages/conversations.ts";
import type { Reply } from "@/lib/messages/replies.ts";
import { streamTurn } from "./stream-turn.ts";

/** Her reply to a stored message: as it grows if the client asks for a stream, or else whole. */
export async function answerTurn(
  { request, person, runtime }: Omit<Call<object>, "params">,
  conversation: Conversation,
  sent: Sent,
): Promise<Response> {
  // The request's signal ends only the listening. The reply is written regardless.
  const replies = followReply(runtime, conversation, sent.message.id, request.signal);
  const conclude = (reply: Reply | undefined): Promise<TurnView> =>
    concludeTurn(runtime, conversation, person.locale, sent, reply);
  if (wantsStream(request)) {
    return streamTurn({ sent, replies, conclude, locale: person.locale });
  }

  try {
    let last: Reply | undefined;
    for await (last of replies);
    return json(await conclude(last));
  } catch (error) {
    return problemResponse(await asProblem(error), person.locale, sent);
  }
}
