import { currentStanding, requirePerson } from "@/app/session.ts";
import { requireNoBarrier } from "@/lib/accounts/barrier.ts";
import { requireAgeCheck } from "@/lib/care/age/check.ts";
import type { Editor } from "@/lib/persona/access.ts";
import { getRuntime } from "@/lib/runtime.ts";

/** Someone who may chat. An admin counts as one only in a browser that has lately given a code. */
export async function requireEditor(): Promise<Editor> {
  const person = await requirePerson();
  requireNoBarrier(person);
  await requireAgeCheck(await getRuntime(), person);
  const isAdmin = person.role === "admin" && Boolean((await currentStanding())?.opensStaffPages);
  return { id: person.id, locale: person.locale, isAdmin };
}
