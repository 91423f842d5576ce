import { json, parseQuery, route } from "@/app/api/http.ts";
import { knowledgeQuery } from "@/app/api/v1/inputs.ts";
import { conversationOf } from "@/app/session.ts";
import { describeKnowledge } from "@/lib/conversation/knowledge.ts";

export const GET = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const { q } = parseQuery(request, knowledgeQuery);
  return json(await describeKnowledge(runtime, person, await conversationOf(person, params.persona), q));
});
