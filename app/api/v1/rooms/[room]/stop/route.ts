import { done } from "@/app/api/http.ts";
import { stopOwnAnswer } from "@/lib/rooms/revise.ts";
import { roomRoute } from "../../seat.ts";

export const POST = roomRoute(async ({ runtime, seat }) => {
  await stopOwnAnswer(runtime, seat);
  return done();
});
