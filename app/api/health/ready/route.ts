import { connection } from "next/server";
import { answerReadiness } from "@/lib/conversation/probes.ts";
import { getRuntime } from "@/lib/runtime.ts";

export async function GET(): Promise<Response> {
  await connection();
  const { body, ...init } = await answerReadiness(await getRuntime(), "serving");
  return new Response(body, init);
}
