import { done, json, parseBody, route } from "@/app/api/http.ts";
import { toneBody } from "@/app/api/v1/inputs.ts";
import { conversationOf } from "@/app/session.ts";
import { describeRelationship, setTone } from "@/lib/conversation/relationship.ts";
import { eraseRelationship } from "@/lib/privacy/erase.ts";

export const GET = route<{ persona: string }>(async ({ params, person, runtime }) => {
  return json(
    await describeRelationship(runtime, await conversationOf(person, params.persona), person.locale),
  );
});

export const PATCH = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const { tone } = await parseBody(request, toneBody);
  const conversation = await conversationOf(person, params.persona);
  await setTone(runtime, conversation, tone);
  return json(await describeRelationship(runtime, conversation, person.locale));
});

export const DELETE = route<{ persona: string }>(async ({ params, person, runtime }) => {
  await eraseRelationship(runtime, person.id, params.persona);
  return done();
});
