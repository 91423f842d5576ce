import { json, route } from "@/app/api/http.ts";
import { listConversations } from "@/lib/conversation/list.ts";

export const GET = route(async ({ person, runtime }) =>
  json({ conversations: await listConversations(runtime, person) }),
);
