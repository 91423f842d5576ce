import { done, route } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { readAgain } from "@/lib/conversation/facts.ts";

export const POST = route<{ persona: string }>(async ({ params, person, runtime }) => {
  await readAgain(runtime, await conversationOf(person, params.persona));
  return done();
});
