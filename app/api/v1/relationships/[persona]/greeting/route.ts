import { json, parseBody, route } from "@/app/api/http.ts";
import { greetingBody } from "@/app/api/v1/personas/schemas.ts";
import { conversationOf } from "@/app/session.ts";
import { chooseGreeting, describeGreeting } from "@/lib/conversation/greeting.ts";

export const GET = route<{ persona: string }>(async ({ params, person, runtime }) =>
  json(await describeGreeting(runtime, person, await conversationOf(person, params.persona))),
);

export const PUT = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const conversation = await conversationOf(person, params.persona);
  const { index } = await parseBody(request, greetingBody);
  return json(await chooseGreeting(runtime, person, conversation, index));
});
