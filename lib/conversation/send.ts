import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Person } from "../accounts/people.ts";
import { noticesFor, wordNotice } from "../care/usage/notices.ts";
import { MAX_MESSAGE_CHARACTERS } from "../config/limits.ts";
import { Problem } from "../config/problem.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import type { Reply } from "../messages/replies.ts";
import { passagesToScore } from "../signals/heads/score-text.ts";
import { accept, type Incoming } from "./accept.ts";
import { isAdmitted } from "./admit.ts";
import { careFor } from "./care.ts";
import { describeRelationship } from "./relationship.ts";
import { startReplying } from "./replying.ts";
import type { Services } from "./services.ts";
import { viewMessage } from "./view-messages.ts";
import type { TurnView } from "./views.ts";

export type Sent = Pick<TurnView, "message" | "care" | "notices">;

// The receipt and the open tabs share a thread with the prompt, which goes first unless it takes longer than this.
const HEAD_START_MS = 30;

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

/**
 * Sets the encoder to work on a message before anything else is done about it, since a turn waits longest for that.
 * It refuses nothing, and nothing of someone who will be turned away for who they are goes to a model.
 */
export async function embedEarly(services: Services, person: Person, text: string): Promise<void> {
  const { encoder, settings } = services;
  if (!encoder.isLoaded || text.length > MAX_MESSAGE_CHARACTERS || !isAdmitted(services, person, text))
    return;
  // The crisis check asks for the same, and is the one to meet a failure.
  encoder.embedAhead(passagesToScore(text), settings.embeddingTimeoutMs).catch(() => {});
  // It takes a turn of the event loop to get going, which PGlite's queries would not give it.
  await letOthersRun();
}

/** Begins a turn. */
export async function send(
  services: Services,
  person: Person,
  conversation: Conversation,
  incoming: Incoming,
): Promise<Sent> {
  const { metrics, activity } = services;
  const { message, isNew, claimed } = await metrics.time("accept", () =>
    accept(services, person, conversation, incoming),
  );
  if (isNew) metrics.message("chat");
  if (isNew && message.crisis) metrics.crisisReferral();
  const called = Promise.withResolvers<void>();
  startReplying(services, conversation, {
    claimed: claimed && { ...claimed, message, onCall: called.resolve },
  });
  if (claimed) {
    const timer = setTimeout(called.resolve, HEAD_START_MS);
    await called.promise;
    clearTimeout(timer);
    await letOthersRun();
  }
  activity.announce(conversation.id);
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
