import { json, wantsStream } from "@/app/api/http.ts";
import { liveStream } from "@/app/api/v1/live-stream.ts";
import { warmRecall } from "@/lib/conversation/warm-recall.ts";
import { viewRoomLive, watchRoom } from "@/lib/rooms/live.ts";
import { roomRoute } from "../../seat.ts";

export const GET = roomRoute(async ({ seat, ...call }) => {
  const { request, runtime } = call;
  if (!wantsStream(request)) return json(await viewRoomLive(runtime, seat));
  warmRecall(runtime, seat.room);
  return liveStream(call, (viewer) => watchRoom(runtime, seat, viewer));
});
