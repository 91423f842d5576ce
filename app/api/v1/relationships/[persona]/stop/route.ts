import { done, route } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { stopReplying } from "@/lib/conversation/replying.ts";

export const POST = route<{ persona: string }>(async ({ params, person, runtime }) => {
  await stopReplying(runtime, await conversationOf(person, params.persona));
  return done();
});
