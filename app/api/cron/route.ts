import { connection } from "next/server";
import { getRuntime } from "@/lib/runtime.ts";
import { bearsSecret } from "@/lib/vault/bearer.ts";
import { json } from "../http.ts";

/** Runs the scheduled tasks that are due, then the jobs. A call that arrives twice does no harm. */
export async function GET(request: Request): Promise<Response> {
  await connection();
  const { settings, errands } = await getRuntime();
  if (settings.role !== "serverless" || !settings.cronSecret)
    return json({ detail: "This Perto keeps its own schedule." }, 404);
  if (!bearsSecret(request.headers.get("authorization"), settings.cronSecret))
    return json({ detail: "Send CRON_SECRET as a bearer token." }, 401);
  const failed = await errands.runAll();
  return json({ failed }, failed.length === 0 ? 200 : 500);
}
