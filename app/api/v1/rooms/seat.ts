import { z } from "zod";
import { type Call, route } from "@/app/api/http.ts";
import type { Person } from "@/lib/accounts/people.ts";
import { Problem } from "@/lib/config/problem.ts";
import { type Seat, takeSeat } from "@/lib/rooms/seat.ts";
import { getRuntime } from "@/lib/runtime.ts";

export async function seatOf(person: Person, roomId: string): Promise<Seat> {
  return takeSeat(await getRuntime(), person, roomId);
}

/** `id` is that of a message or a link, in the routes that have one. */
type Params = { room: string; id?: string };

/** A route about a room that the person is in. */
export function roomRoute(
  handle: (call: Call<Params> & { seat: Seat; id: string }) => Promise<Response>,
): ReturnType<typeof route<Params>> {
  return route<Params>(async (call) => {
    const { room, id = "" } = call.params;
    const seat = await seatOf(call.person, room);
    if (id && !z.guid().safeParse(id).success) throw new Problem("not_found", { detail: "An id is a UUID." });
    return handle({ ...call, seat, id });
  });
}
