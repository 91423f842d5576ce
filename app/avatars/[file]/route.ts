import { drawInitial } from "@/lib/persona/initial.ts";
import { findPersona } from "@/lib/persona/store.ts";
import { getRuntime } from "@/lib/runtime.ts";

/** Reached only when `public/avatars` has no such file, as Next looks there first. */
export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const { file } = await params;
  const { db } = await getRuntime();
  const persona = file.endsWith(".svg") ? await findPersona(db, file.slice(0, -".svg".length)) : null;
  if (!persona) return new Response("There is no such persona.", { status: 404 });
  return new Response(drawInitial(persona), { headers: { "content-type": "image/svg+xml; charset=utf-8" } });
}
