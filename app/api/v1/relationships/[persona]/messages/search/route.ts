import { done, json, parseQuery, route } from "@/app/api/http.ts";
import { findQuery } from "@/app/api/v1/inputs.ts";
import { conversationOf } from "@/app/session.ts";
import { findMessages } from "@/lib/conversation/find-messages.ts";

export const GET = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const finding = parseQuery(request, findQuery);
  const conversation = await conversationOf(person, params.persona);
  return findMessages(runtime, conversation, finding, request.signal).then(json, (error) => {
    // They typed on. That is no failure, and nobody is there to read the answer.
    if (request.signal.aborted) return done();
    throw error;
  });
});
