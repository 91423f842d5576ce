import { conversationOf } from "@/app/session.ts";
import { send } from "@/lib/conversation/send.ts";
import { parseBody, route } from "../../http.ts";
import { chatBody } from "../inputs.ts";
import { answerTurn } from "./answer-turn.ts";

export const POST = route(async (call) => {
  const { persona, ...incoming } = await parseBody(call.request, chatBody);
  const conversation = await conversationOf(call.person, persona);
  return answerTurn(call, conversation, await send(call.runtime, call.person, conversation, incoming));
});
