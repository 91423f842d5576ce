import { asProblem } from "@/app/edge.ts";
import { conversationOf } from "@/app/session.ts";
import { Problem } from "@/lib/config/problem.ts";
import { careForRefused } from "@/lib/conversation/care.ts";
import { embedEarly, send } from "@/lib/conversation/send.ts";
import { parseBody, problemResponse, route } from "../../http.ts";
import { chatBody } from "../inputs.ts";
import { answerTurn } from "./answer-turn.ts";

export const POST = route(async (call) => {
  const { persona, conversationId, ...incoming } = await parseBody(call.request, chatBody);
  const { runtime, person } = call;
  try {
    await embedEarly(runtime, person, incoming.text);
    const conversation = await conversationOf(person, persona);
    // A tab that was left open sends the cookie of whoever has signed in since.
    if (conversationId && conversationId.toLowerCase() !== conversation.id)
      throw new Problem("sign_in_required", { detail: "That conversation is not this account's." });
    return await answerTurn(call, conversation, await send(runtime, person, conversation, incoming));
  } catch (error) {
    // Whatever turned the message away, its writer may need help.
    const care = await careForRefused(runtime, person, incoming.text);
    return problemResponse(await asProblem(error), person.locale, { care });
  }
});
