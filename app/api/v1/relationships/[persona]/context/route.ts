import { json, route } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { describeContext } from "@/lib/conversation/context.ts";

export const GET = route<{ persona: string }>(async ({ params, person, runtime }) =>
  json(await describeContext(runtime, person, await conversationOf(person, params.persona))),
);
