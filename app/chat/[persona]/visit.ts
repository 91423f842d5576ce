import { notFound, redirect } from "next/navigation";
import { mayChat } from "@/lib/accounts/barrier.ts";
import type { Person } from "@/lib/accounts/people.ts";
import { isProblem } from "@/lib/config/problem.ts";
import type { Conversation } from "@/lib/messages/conversations.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { conversationOf, currentPerson } from "../../session.ts";

/** Who is on one of a persona's pages, and their conversation with her. Anyone else is sent away. */
export async function visit(
  params: Promise<{ persona: string }>,
): Promise<{ person: Person; conversation: Conversation }> {
  const person = await currentPerson();
  if (!person || !mayChat(person, (await getRuntime()).settings)) redirect("/");
  const conversation = await conversationOf(person, (await params).persona).catch((error) => {
    throw isProblem(error) ? notFound() : error;
  });
  return { person, conversation };
}
