import { connection } from "next/server";
import { checkHealth } from "@/lib/conversation/health.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { json } from "../http.ts";

export async function GET(): Promise<Response> {
  await connection();
  const health = await checkHealth(await getRuntime());
  return json(health, health.status === "ok" ? 200 : 503);
}
