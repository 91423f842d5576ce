import type { Person } from "../accounts/people.ts";
import { noticesFor, wordNotice } from "../care/usage/notices.ts";
import { Problem } from "../config/problem.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import type { Reply } from "../messages/replies.ts";
import { accept, type Incoming } from "./accept.ts";
import { careFor } from "./care.ts";
import { describeRelationship } from "./relationship.ts";
import { startReplying } from "./replying.ts";
import type { Services } from "./services.ts";
import { viewMessage } from "./view-messages.ts";
import type { TurnView } from "./views.ts";

export type Sent = Pick<TurnView, "message" | "care" | "notices">;

/** `care` is known at once, so that help shows even when no model answers. */
export async function describeSent(
  { db, clock }: Services,
  person: Person,
  conversation: Conversation,
  sent: Message,
): Promise<Sent> {
  const message = await viewMessage(db, conversation, sent);
  const notices = (await noticesFor(db, person, message, clock.now())).map((kind) => {
    return { kind, text: wordNotice(kind, person.locale, conversation.persona.name) };
  });
  return { message, notices, care: careFor(person, message.crisis) };
}

/** Begins a turn. */
export async function send(
  services: Services,
  person: Person,
  conversation: Conversation,
  incoming: Incoming,
): Promise<Sent> {
  const message = await accept(services, person, conversation, incoming);
  services.activity.announce(conversation.id);
  startReplying(services, conversation);
  return describeSent(services, person, conversation, message);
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
