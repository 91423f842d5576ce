import { json } from "@/app/api/http.ts";
import { createLink, listLinks } from "@/lib/rooms/links.ts";
import { roomRoute } from "../../seat.ts";

export const GET = roomRoute(async ({ runtime, seat }) => json({ links: await listLinks(runtime, seat) }));

export const POST = roomRoute(async ({ runtime, seat }) => json(await createLink(runtime, seat)));
