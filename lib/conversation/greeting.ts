import { z } from "zod";
import type { Person } from "../accounts/people.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { rewriteMessage } from "../messages/changes.ts";
import type { Conversation } from "../messages/conversations.ts";
import { latestMessages, type Message } from "../messages/log.ts";
import { greetingsOf } from "../persona/greetings.ts";
import { refusalsIn } from "../persona/refusal.ts";
import type { Services } from "./services.ts";
import { takeBack } from "./take-back.ts";
import { undo } from "./undo.ts";

export const greetingView = z.object({
  greetings: z.array(z.string()).describe("Her usual one first."),
  chosen: z.int().nullable().describe("Null once the chat has begun, or if hers has been edited since."),
  canChoose: z.boolean().describe("True while she has several, and the user has not written."),
});

export type GreetingView = z.infer<typeof greetingView>;

/** Her greeting, while it is the last thing said. */
async function loneGreeting(db: Db, conversation: Conversation): Promise<Message | null> {
  const [last] = await latestMessages(db, conversation, 1);
  return last?.seq === 1 && last.role === "assistant" ? last : null;
}

export async function describeGreeting(
  { db, clock }: Services,
  person: Person,
  conversation: Conversation,
): Promise<GreetingView> {
  const message = await loneGreeting(db, conversation);
  const greetings = greetingsOf(conversation.persona, person, message?.at ?? clock.now());
  const chosen = message ? greetings.indexOf(message.text) : -1;
  return {
    greetings,
    chosen: chosen < 0 ? null : chosen,
    canChoose: message !== null && greetings.length > 1,
  };
}

export async function chooseGreeting(
  services: Services,
  person: Person,
  conversation: Conversation,
  index: number,
): Promise<GreetingView> {
  await undo(services, conversation, async (trx) => {
    const message = await loneGreeting(trx, conversation);
    if (!message) throw refusalsIn(person.locale)("greetingFixed");
    const text = greetingsOf(conversation.persona, person, message.at)[index];
    if (text === undefined) throw new Problem("invalid_input", { detail: "index: she has no such greeting" });
    await rewriteMessage(trx, conversation, message.id, {
      text,
      language: person.locale,
      crisis: message.crisis,
    });
    // Or it would be marked as edited.
    await trx
      .updateTable("messages")
      .set({ edits: 0 })
      .where((eb) => eb.and({ conversationId: conversation.id, id: message.id }))
      .execute();
    await takeBack(trx, conversation.id, [message]);
  });
  return describeGreeting(services, person, conversation);
}
