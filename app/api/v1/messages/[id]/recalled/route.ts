import { json } from "@/app/api/http.ts";
import { describeReceipt } from "@/lib/conversation/receipt.ts";
import { messageRoute } from "../../message-route.ts";

export const GET = messageRoute(async ({ runtime, person, conversation, id }) =>
  json(await describeReceipt(runtime, person, conversation, id)),
);
