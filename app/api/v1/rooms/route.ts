import { json, parseBody, route } from "@/app/api/http.ts";
import { createRoom } from "@/lib/rooms/create.ts";
import { describeRoom } from "@/lib/rooms/describe.ts";
import { listRooms } from "@/lib/rooms/list.ts";
import { newRoomBody } from "./inputs.ts";

export const GET = route(async ({ person, runtime }) => json({ rooms: await listRooms(runtime, person) }));

export const POST = route(async ({ request, person, runtime }) => {
  const seat = await createRoom(runtime, person, await parseBody(request, newRoomBody));
  return json(await describeRoom(runtime.db, seat));
});
