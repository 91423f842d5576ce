import { asProblem } from "@/app/edge.ts";
import { stayAwake } from "@/app/stay-awake.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { problemResponse, readBody } from "../../http.ts";

async function handle(request: Request): Promise<Response> {
  try {
    const { url, method, headers } = request;
    const body = method === "POST" ? (await readBody(request)) || null : null;
    const runtime = await getRuntime();
    stayAwake(runtime);
    return await runtime.auth.handle(url, { method, headers, body });
  } catch (error) {
    return problemResponse(await asProblem(error), "en");
  }
}

export { handle as GET, handle as POST };
