import { notFound, redirect } from "next/navigation";
import { mayChat } from "@/lib/accounts/barrier.ts";
import type { Person } from "@/lib/accounts/people.ts";
import { isProblem } from "@/lib/config/problem.ts";
import type { Editor } from "@/lib/persona/access.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { currentPerson } from "../session.ts";

/** Who is in the studio, where an admin is an author like any other. Someone who may not chat is sent away. */
export async function visitStudio(): Promise<{ person: Person; editor: Editor }> {
  const person = await currentPerson();
  if (!person || !mayChat(person, (await getRuntime()).settings)) redirect("/");
  return { person, editor: { id: person.id, locale: person.locale, isAdmin: false } };
}

export function asNotFound(error: unknown): never {
  throw isProblem(error) ? notFound() : error;
}
