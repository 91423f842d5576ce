import { json, parseBody } from "@/app/api/http.ts";
import { renameRoom } from "@/lib/rooms/create.ts";
import { describeRoom } from "@/lib/rooms/describe.ts";
import { renameBody } from "../inputs.ts";
import { roomRoute } from "../seat.ts";

export const GET = roomRoute(async ({ runtime, seat }) => json(await describeRoom(runtime.db, seat)));

export const PATCH = roomRoute(async ({ request, runtime, seat }) => {
  await renameRoom(runtime, seat, (await parseBody(request, renameBody)).title);
  return json(await describeRoom(runtime.db, seat));
});
