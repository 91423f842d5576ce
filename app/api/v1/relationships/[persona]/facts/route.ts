import { json, parseBody, route } from "@/app/api/http.ts";
import { newFactBody } from "@/app/api/v1/inputs.ts";
import { conversationOf } from "@/app/session.ts";
import { addFact } from "@/lib/conversation/facts.ts";

export const POST = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const fact = await parseBody(request, newFactBody);
  return json(await addFact(runtime, person, await conversationOf(person, params.persona), fact));
});
