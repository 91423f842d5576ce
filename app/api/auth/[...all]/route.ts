import { asProblem } from "@/app/edge.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { problemResponse, readBody } from "../../http.ts";

async function handle(request: Request): Promise<Response> {
  try {
    const { url, method, headers } = request;
    const body = method === "POST" ? (await readBody(request)) || null : null;
    return await (await getRuntime()).auth.handle(url, { method, headers, body });
  } catch (error) {
    return problemResponse(await asProblem(error), "en");
  }
}

export { handle as GET, handle as POST };
