import { z } from "zod";
import { type Call, route } from "@/app/api/http.ts";
import { Problem } from "@/lib/config/problem.ts";
import { type Conversation, conversationWithMessage } from "@/lib/messages/conversations.ts";

type Params = { id: string };

/** A route about one message, in whichever of the person's conversations has it. */
export function messageRoute(
  handle: (call: Call<Params> & Params & { conversation: Conversation }) => Promise<Response>,
): ReturnType<typeof route<Params>> {
  return route<Params>(async (call) => {
    const { id } = call.params;
    if (!z.guid().safeParse(id).success)
      throw new Problem("not_found", { detail: "A message's id is a UUID." });
    return handle({
      ...call,
      id,
      conversation: await conversationWithMessage(call.runtime, call.person, id),
    });
  });
}
