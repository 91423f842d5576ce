import { answerTurn } from "@/app/api/v1/chat/answer-turn.ts";
import { regenerateReply } from "@/lib/conversation/revise.ts";
import { describeSent } from "@/lib/conversation/send.ts";
import { messageRoute } from "../../message-route.ts";

export const POST = messageRoute(async ({ conversation, id, ...call }) => {
  const asked = await regenerateReply(call.runtime, conversation, id);
  return answerTurn(call, conversation, await describeSent(call.runtime, call.person, conversation, asked));
});
