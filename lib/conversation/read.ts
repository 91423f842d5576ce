import { getPerson, type Person } from "../accounts/people.ts";
import { isCrisis } from "../care/crisis.ts";
import { localDay } from "../config/clock.ts";
import type { Cue } from "../memory/cue.ts";
import { threadWords } from "../memory/thread.ts";
import { passagesOf, saveMessageVectors } from "../memory/vectors.ts";
import { wordQuery } from "../memory/word-index.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import type { Situation } from "../memory/working/compose.ts";
import type { Conversation } from "../messages/conversations.ts";
import { latestMessages, type Message } from "../messages/log.ts";

import type { Embedding } from "../models/embedder.ts";
import { atPace, pointsFor } from "../progression/engine.ts";
import { getStanding, recordTrust, weighedMessageIds } from "../progression/store.ts";
import { readSignals } from "../signals/read-signals.ts";
import type { Services } from "./services.ts";

export type Reading = { person: Person; situation: Situation; cue: Cue; setAside: Set<string> };

const REPEAT_LOOK_BACK = 30;

/** For a search's text or a message's. Null when the embedder is away or slow. */
export async function embedForRecall(
  { embedder, log, settings }: Services,
  text: string,
): Promise<Embedding | null> {
  if (!embedder.isLoaded) return null;
  try {
    // What someone wants answered tends to come last.
    const [embedding] = await embedder.embed(passagesOf(text).slice(-1), settings.embeddingTimeoutMs);
    return embedding ?? null;
  } catch (error) {
    log.warn({ error }, "the embedder failed, so recall went by words alone");
    return null;
  }
}

/** A turn with a crisis in it neither earns nor loses. */
async function weighTrust(
  services: Services,
  conversation: Conversation,
  { person, situation }: Pick<Reading, "person" | "situation">,
): Promise<void> {
  if (!person.consents.progression) return;
  const rules = atPace(conversation.persona.progression, services.settings.pace);
  const herLast = situation.history.findLast((message) => message.role === "assistant");
  const unanswered = [...situation.alsoUnanswered, situation.latest];
  const theirs = [...situation.history.filter((message) => message.role === "user"), ...unanswered];
  const weighed = await weighedMessageIds(
    services.db,
    conversation.id,
    unanswered.map(({ id }) => id),
  );
  for (const message of unanswered.filter(({ id }) => !weighed.has(id))) {
    const theirRecent = theirs.filter(({ seq }) => seq < message.seq).slice(-REPEAT_LOOK_BACK);
    const points = situation.crisis ? 0 : pointsFor(readSignals(message, { herLast, theirRecent }));
    const event = {
      messageId: message.id,
      at: message.at,
      day: localDay(message.at, person.timeZone),
      points,
    };
    await recordTrust(services.db, conversation.id, event, rules);
  }
}

/** Takes in the messages that a reply answers: their meaning, whether they need care, what they do to trust. */
export async function read(
  services: Services,
  conversation: Conversation,
  unanswered: Message[],
): Promise<Reading> {
  const { db, clock, settings } = services;
  const latest = unanswered.at(-1);
  if (!latest) throw new Error("A reply has no message to answer.");
  const said = unanswered.map((message) => message.text).join("\n");

  const [person, recent, { level }, setAside, embedding] = await Promise.all([
    getPerson(db, conversation.ownerId),
    latestMessages(db, conversation, MAX_HISTORY_MESSAGES + unanswered.length + 1),
    getStanding(db, conversation.id),
    new Set<string>(),
    embedForRecall(services, said),
  ]);
  // Her previous reply may have been stored after these messages, and newer ones wait for the next reply.
  const lastSeq = Math.max(latest.seq, recent.find(({ role }) => role === "assistant")?.seq ?? 0);
  const history = recent
    .filter(
      ({ id, seq }) =>
        seq <= lastSeq && !setAside.has(id) && !unanswered.some((message) => message.id === id),
    )
    .reverse();
  const situation: Situation = {
    persona: conversation.persona,
    level,
    language: latest.language,
    now: clock.now(),
    timeZone: person.timeZone,
    history,
    alsoUnanswered: unanswered.slice(0, -1),
    latest,
    crisis: unanswered.some((message) => isCrisis(message.text)),
    contextTokens: settings.contextTokens,
  };

  await weighTrust(services, conversation, { person, situation });
  // Most turns are one short message, whose vector this already is. Reflection embeds the others.
  if (embedding && latest.memorable && unanswered.length === 1 && passagesOf(said).length === 1) {
    await saveMessageVectors(db, conversation, new Map([[latest.id, [embedding]]]));
  }
  const cue: Cue = {
    text: said,
    language: latest.language,
    now: situation.now,
    timeZone: person.timeZone,
    names: { user: person.name, persona: conversation.persona.name },
    words: wordQuery(said, latest.language),
    threadWords: threadWords(latest, history),
    embedding,
  };
  return { person, situation, cue, setAside };
}
