import { hash } from "node:crypto";
import { requireEditor } from "@/app/api/v1/personas/editor.ts";
import { currentPerson } from "@/app/session.ts";
import { isProblem } from "@/lib/config/problem.ts";
import type { Db } from "@/lib/db/tables.ts";
import { reach } from "@/lib/persona/access.ts";
import { avatarOf } from "@/lib/persona/authoring.ts";
import { drawInitial } from "@/lib/persona/initial.ts";
import type { Persona } from "@/lib/persona/schema.ts";
import { findPersona } from "@/lib/persona/store.ts";
import { personaMetInRoom } from "@/lib/rooms/persona.ts";
import { getRuntime } from "@/lib/runtime.ts";

// A browser asks each time, so it shows no picture to the next person who signs in there.
const HEADERS = { "cache-control": "private, no-cache", "content-security-policy": "default-src 'none'" };

async function visiblePersona(db: Db, slug: string): Promise<Persona | null> {
  const person = await currentPerson();
  const persona =
    (await findPersona(db, slug, person?.id)) ?? (person && (await personaMetInRoom(db, person.id, slug)));
  if (persona || person?.role !== "admin") return persona;
  try {
    return (await reach(db, await requireEditor(), slug)).persona;
  } catch (error) {
    if (isProblem(error)) return null;
    throw error;
  }
}

/**
 * Reached only when `public/avatars` has no such file, as Next looks there first. An uploaded picture has the same
 * address as any other, so that a page need not know which kind she has.
 */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ file: string }> },
): Promise<Response> {
  const { file } = await params;
  const { db } = await getRuntime();
  const persona = file.endsWith(".svg") ? await visiblePersona(db, file.slice(0, -".svg".length)) : null;
  if (!persona) return new Response("There is no such persona.", { status: 404, headers: HEADERS });

  const avatar = await avatarOf(db, persona.id);
  const body = Buffer.from(avatar ?? drawInitial(persona));
  const headers = { ...HEADERS, etag: `"${hash("sha256", body, "base64url")}"` };
  if (request.headers.get("if-none-match") === headers.etag)
    return new Response(null, { status: 304, headers });
  const type = avatar ? "image/webp" : "image/svg+xml; charset=utf-8";
  return new Response(body, { headers: { ...headers, "content-type": type } });
}
