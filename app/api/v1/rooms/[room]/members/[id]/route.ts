import { done, route } from "@/app/api/http.ts";
import { removeMember } from "@/lib/rooms/leave.ts";

// No `roomRoute`, since someone who may not chat may still leave.
export const DELETE = route<{ room: string; id: string }>(async ({ params, person, runtime }) => {
  await removeMember(runtime, person, params.room, params.id);
  return done();
});
