import { done, json, parseQuery } from "@/app/api/http.ts";
import { findQuery } from "@/app/api/v1/inputs.ts";
import { findMessages } from "@/lib/conversation/find-messages.ts";
import { roomRoute } from "../../../seat.ts";

export const GET = roomRoute(async ({ request, runtime, seat }) =>
  findMessages(runtime, seat.seen, parseQuery(request, findQuery), request.signal).then(json, (error) => {
    if (request.signal.aborted) return done();
    throw error;
  }),
);
