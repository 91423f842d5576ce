import { answerMetrics } from "@/lib/conversation/probes.ts";
import { getRuntime } from "@/lib/runtime.ts";

export async function GET(request: Request): Promise<Response> {
  const authorization = request.headers.get("authorization");
  const { body, ...init } = await answerMetrics(await getRuntime(), authorization);
  return new Response(body, init);
}
