import { done } from "@/app/api/http.ts";
import { regenerateAnswer } from "@/lib/rooms/revise.ts";
import { roomRoute } from "../../../../seat.ts";

export const POST = roomRoute(async ({ runtime, seat, id }) => {
  await regenerateAnswer(runtime, seat, id);
  return done();
});
