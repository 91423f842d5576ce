import { connection } from "next/server";
import { answerLiveness } from "@/lib/conversation/probes.ts";

/** For Vercel, like its neighbour and `/api/metrics`. Perto's own server answers all three ahead of Next. */
export async function GET(): Promise<Response> {
  await connection();
  const { body, ...init } = answerLiveness();
  return new Response(body, init);
}
