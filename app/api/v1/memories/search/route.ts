import { json, parseQuery, route } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { searchMemories } from "@/lib/conversation/search.ts";
import { searchQuery } from "../../inputs.ts";

export const GET = route(async ({ request, person, runtime }) => {
  const { persona, ...search } = parseQuery(request, searchQuery);
  return json({
    results: await searchMemories(runtime, person, await conversationOf(person, persona), search),
  });
});
