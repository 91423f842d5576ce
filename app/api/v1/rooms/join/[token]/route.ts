import { json, parseBody, route } from "@/app/api/http.ts";
import { describeRoom } from "@/lib/rooms/describe.ts";
import { joinRoom, viewInvitation } from "@/lib/rooms/links.ts";
import { joinBody } from "../../inputs.ts";

export const GET = route<{ token: string }>(async ({ params, person, runtime }) =>
  json(await viewInvitation(runtime, person, params.token)),
);

export const POST = route<{ token: string }>(async ({ request, params, person, runtime }) => {
  const { name } = await parseBody(request, joinBody);
  return json(await describeRoom(runtime.db, await joinRoom(runtime, person, params.token, name)));
});
