import { done, json, parseBody, route } from "@/app/api/http.ts";
import { factChangeBody } from "@/app/api/v1/inputs.ts";
import { conversationOf } from "@/app/session.ts";
import { changeFact, forgetFact } from "@/lib/conversation/facts.ts";

type Params = { persona: string; id: string };

export const PATCH = route<Params>(async ({ request, params, person, runtime }) => {
  const change = await parseBody(request, factChangeBody);
  return json(
    await changeFact(runtime, person, await conversationOf(person, params.persona), params.id, change),
  );
});

export const DELETE = route<Params>(async ({ params, person, runtime }) => {
  await forgetFact(runtime, await conversationOf(person, params.persona), params.id);
  return done();
});
