import type { RoomView } from "@/lib/rooms/views.ts";
import { failureOf, Refused } from "../ui/request.ts";
import type { Outcome } from "../ui/use-submit.tsx";

/** Goes to a room once it is made or joined. The form stays busy, since a second press would make a second room. */
export function enter(room: Promise<RoomView>): Promise<Outcome> {
  return room.then(
    ({ id }) => new Promise(() => location.replace(`/rooms/${id}`)),
    (error) => ({
      ok: false,
      code: failureOf(error),
      detail: error instanceof Refused ? error.detail : undefined,
    }),
  );
}
