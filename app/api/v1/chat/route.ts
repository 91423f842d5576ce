import { conversationOf } from "@/app/session.ts";
import { Problem } from "@/lib/config/problem.ts";
import { send } from "@/lib/conversation/send.ts";
import { parseBody, route } from "../../http.ts";
import { chatBody } from "../inputs.ts";
import { answerTurn } from "./answer-turn.ts";

export const POST = route(async (call) => {
  const { persona, conversationId, ...incoming } = await parseBody(call.request, chatBody);
  const conversation = await conversationOf(call.person, persona);
  // A tab that was left open sends the cookie of whoever has signed in since.
  if (conversationId && conversationId.toLowerCase() !== conversation.id)
    throw new Problem("sign_in_required", { detail: "That conversation is not this account's." });
  return answerTurn(call, conversation, await send(call.runtime, call.person, conversation, incoming));
});
