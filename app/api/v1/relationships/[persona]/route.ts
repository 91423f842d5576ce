import { json, route } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { describeRelationship } from "@/lib/conversation/relationship.ts";

export const GET = route<{ persona: string }>(async ({ params, person, runtime }) => {
  return json(
    await describeRelationship(runtime, await conversationOf(person, params.persona), person.locale),
  );
});
