import { done } from "@/app/api/http.ts";
import { revokeLink } from "@/lib/rooms/links.ts";
import { roomRoute } from "../../../seat.ts";

export const DELETE = roomRoute(async ({ runtime, seat, id }) => {
  await revokeLink(runtime, seat, id);
  return done();
});
