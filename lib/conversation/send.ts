import type { Person } from "../accounts/people.ts";
import { careLines } from "../care/lines.ts";
import { Problem } from "../config/problem.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import type { Reply } from "../messages/replies.ts";
import { accept, type Incoming } from "./accept.ts";
import { viewMessage } from "./history.ts";
import { describeRelationship } from "./relationship.ts";
import { startReplying } from "./replying.ts";
import type { Services } from "./services.ts";
import type { TurnView } from "./views.ts";

export type Sent = Pick<TurnView, "message" | "care">;

/** `care` is known at once, so that help shows even when no model answers. */
export function describeSent(person: Person, sent: Message): Sent {
  const message = viewMessage(sent);
  return { message, care: message.crisis ? { kind: "crisis", lines: careLines(person.country) } : null };
}

/** Begins a turn. */
export async function send(
  services: Services,
  person: Person,
  conversation: Conversation,
  incoming: Incoming,
): Promise<Sent> {
  const message = await accept(services, person, conversation, incoming);
  startReplying(services, conversation);
  return describeSent(person, message);
}

/** The whole turn, given the last state that `followReply` gave. Throws the reply's failure, if it had one. */
export async function concludeTurn(
  services: Services,
  conversation: Conversation,
  locale: Locale,
  sent: Sent,
  reply: Reply | undefined,
): Promise<TurnView> {
  if (reply?.status !== "done" && reply?.status !== "stopped")
    throw new Problem(reply?.failure ?? "model_interrupted");
  return {
    ...sent,
    reply: { id: reply.id, text: reply.text, status: reply.status },
    relationship: await describeRelationship(services, conversation, locale),
  };
}
