import { done, json, parseBody } from "@/app/api/http.ts";
import { editBody } from "@/app/api/v1/inputs.ts";
import { roomMessageInContext } from "@/lib/rooms/history.ts";
import { deleteOwnMessage, editOwnMessage } from "@/lib/rooms/revise.ts";
import { roomRoute } from "../../../seat.ts";

export const GET = roomRoute(async ({ runtime, seat, id }) =>
  json(await roomMessageInContext(runtime, seat, id)),
);

export const PATCH = roomRoute(async ({ request, runtime, seat, id }) => {
  const { text } = await parseBody(request, editBody);
  return json({ message: await editOwnMessage(runtime, seat, id, text) });
});

export const DELETE = roomRoute(async ({ runtime, seat, id }) => {
  await deleteOwnMessage(runtime, seat, id);
  return done();
});
