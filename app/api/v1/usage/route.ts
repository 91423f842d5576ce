import { viewUsage } from "@/lib/care/usage/usage.ts";
import { json, route } from "../../http.ts";

export const GET = route(async ({ person, runtime: { db, clock } }) =>
  json(await viewUsage(db, person, clock.now())),
);
