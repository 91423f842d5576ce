import { redirect } from "next/navigation";
import { mayChat } from "@/lib/accounts/barrier.ts";
import type { Person } from "@/lib/accounts/people.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { currentPerson } from "../session.ts";

/** Who is asking, if they may chat. Anyone else is sent to the first page, which says why. */
export async function admitted(): Promise<Person> {
  const person = await currentPerson();
  return person && mayChat(person, (await getRuntime()).settings) ? person : redirect("/");
}
