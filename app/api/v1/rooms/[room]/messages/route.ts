import { json, parseBody, parseQuery, problemResponse, route } from "@/app/api/http.ts";
import { messagesQuery } from "@/app/api/v1/inputs.ts";
import { asProblem } from "@/app/edge.ts";
import { careForRefused } from "@/lib/conversation/care.ts";
import { pageOfRoom } from "@/lib/rooms/history.ts";
import { sendToRoom } from "@/lib/rooms/send.ts";
import { roomMessageBody } from "../../inputs.ts";
import { roomRoute, seatOf } from "../../seat.ts";

export const GET = roomRoute(async ({ request, runtime, seat }) =>
  json(await pageOfRoom(runtime, seat, parseQuery(request, messagesQuery))),
);

export const POST = route<{ room: string }>(async ({ request, params, person, runtime }) => {
  const incoming = await parseBody(request, roomMessageBody);
  try {
    return json(await sendToRoom(runtime, await seatOf(person, params.room), incoming));
  } catch (error) {
    // Whatever turned the message away, its writer may need help.
    const care = await careForRefused(runtime, person, incoming.text);
    return problemResponse(await asProblem(error), person.locale, { care });
  }
});
