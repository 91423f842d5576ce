import { getPerson, type Person } from "../accounts/people.ts";
import type { Cue } from "../memory/cue.ts";
import { passagesOf } from "../memory/vectors.ts";
import { wordQuery } from "../memory/word-index.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import type { Situation } from "../memory/working/compose.ts";
import { lengthNow } from "../memory/working/length.ts";
import type { Bearings } from "../memory/working/lines.ts";
import { type Conversation, ownerOf } from "../messages/conversations.ts";
import { isRemembered, type Message, quotedBy } from "../messages/log.ts";
import { replacedText } from "../messages/replies.ts";
import type { Embedding } from "../models/embedder.ts";
import { type Manner, mannerNow } from "../progression/manner.ts";
import { rotate } from "../vault/rotation.ts";
import { threadAfter, threadUsesVectors } from "./follow-thread.ts";
import { type Intake, storeTrustNow } from "./intake.ts";
import { perceiveMessage } from "./perceive.ts";
import { type Recent, readRecent } from "./recent.ts";
import type { Services } from "./services.ts";
import { bringsRuling, weighTrust } from "./trust.ts";

/** `before` is the history with its withheld messages, and is for no prompt. */
export type Reading = {
  person: Person;
  before: Message[];
  situation: Situation;
  cue: Cue;
  bearings: Bearings;
  /** The reply that this one is written in place of. */
  replaced?: string | null;
  /** A preview, whose conversation has no rows, has neither of these. */
  recent?: Recent;
  intake?: Intake;
  /** In a room: what it takes to hear her reply, and whether all that it may echo can be remembered. */
  stamp?: { level: number; memorable: boolean };
};

/** What the caller has at hand. `manner` is for where no relationship settles it. */
export type Given = { person?: Person; manner?: Manner; recent?: Recent };

const MAX_QUOTED = 3;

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

/** The history that these messages are answered in the light of, oldest first. */
function historyBefore({ messages }: Recent, unanswered: Message[]): Message[] {
  const answering = new Set(unanswered.map(({ id }) => id));
  const latest = messages.slice(-(MAX_HISTORY_MESSAGES + unanswered.length + 1));
  // Her previous reply may have been stored after these messages, and newer ones wait for the next reply.
  const hers = latest.findLast(({ role }) => role === "assistant");
  const lastSeq = Math.max(unanswered.at(-1)?.seq ?? 0, hers?.seq ?? 0);
  return latest.filter(({ id, seq }) => seq <= lastSeq && !answering.has(id));
}

/** Most turns are one short message, whose vector recall's already is. Reflection embeds the others. */
function isWhole([only, ...others]: Message[]): boolean {
  return (
    only !== undefined && others.length === 0 && isRemembered(only) && passagesOf(only.text).length === 1
  );
}

/** Takes in the messages that a reply answers: their meaning and topic, what they do to trust. */
export async function read(
  services: Services,
  conversation: Conversation,
  unanswered: Message[],
  given: Given = {},
): Promise<Reading> {
  const { db, clock, settings } = services;
  const latest = unanswered.at(-1);
  if (!latest) throw new Error("A reply has no message to answer.");
  const said = unanswered.map((message) => message.text).join("\n");
  const answering = unanswered.map(({ id }) => id);

  const underway = { passage: passagesOf(said).at(-1), embedding: embedForRecall(services, said) };
  const person = given.person ?? (await getPerson(db, ownerOf(conversation)));
  const usesMemory = person.consents.memory;
  const [recent, embedding, perceived] = await Promise.all([
    given.recent ?? readRecent(services, conversation, usesMemory),
    underway.embedding,
    Promise.all(
      (person.consents.progression ? unanswered : []).map(async (message) => ({
        message,
        perception: await perceiveMessage(services, message, underway),
      })),
    ),
  ]);
  const before = historyBefore(recent, unanswered);
  const log = [...before, ...unanswered].sort((a, b) => a.seq - b.seq);

  let { relationship } = recent;
  let weighed = latest.replyId
    ? weighTrust(services, conversation, recent, { unanswered: perceived, log })
    : [];
  // So that this very reply is by the level that they have just reached, or lost.
  if (latest.replyId && bringsRuling(services, conversation, relationship.standing, weighed)) {
    relationship = await storeTrustNow(services, conversation, latest.replyId, weighed);
    weighed = [];
  }
  const own = isWhole(unanswered) ? embedding : null;
  const intake: Intake = {
    revision: recent.revision,
    weighed,
    vectors: new Map(own && [[latest.id, [own]]]),
  };

  const now = clock.now();
  const manner = given.manner ?? mannerNow(relationship, conversation.persona, now.getTime());
  const crisis = unanswered.some((message) => message.crisis);
  const situation: Situation = {
    persona: conversation.persona,
    ...manner,
    usualLength: person.replyLength,
    length: lengthNow(person.replyLength, { crisis, isGuarded: manner.isGuarded }),
    language: latest.language,
    now,
    timeZone: person.timeZone,
    userName: person.name,
    lastTalkedAt: before.findLast(({ role }) => role === "user")?.at ?? null,
    history: before.filter(({ withheld }) => !withheld),
    summaries: usesMemory ? recent.summaries.filter(({ firstSeq }) => firstSeq > 0) : null,
    alsoUnanswered: unanswered.slice(0, -1).filter(({ withheld }) => !withheld),
    latest,
    crisis,
    contextTokens: settings.contextTokens,
    lorebook: await services.memory.pages.lorebook(conversation.persona, manner.level),
  };

  const vectors = new Map(recent.vectors);
  if (own && threadUsesVectors(services)) vectors.set(latest.id, rotate(conversation.key, own.vector));
  const stretch = { thread: recent.thread, messages: log, vectors };
  const { thread, notes } = await threadAfter(db, conversation, stretch, [latest.id]);
  const quotes = await quotedBy(db, conversation, unanswered);
  const quoted = [...new Set(quotes.values())]
    .filter(({ withheld }) => !withheld)
    .reverse()
    .slice(0, MAX_QUOTED);
  // Someone who points at a message has said what they mean, and the thread's guess could only be wrong.
  const leansOn = quotes.has(latest.id) ? null : (notes.get(latest.id)?.leansOn ?? null);
  const cue: Cue = {
    text: said,
    language: latest.language,
    now: situation.now,
    timeZone: person.timeZone,
    names: { user: person.name, persona: conversation.persona.name },
    words: wordQuery(said, latest.language),
    threadWords: wordQuery(leansOn ?? passagesOf(quoted[0]?.text ?? "")[0] ?? "", latest.language),
    embedding,
  };
  // A reply that was claimed with its message takes the place of none.
  const replaced =
    latest.replyId && !given.recent ? await replacedText(db, conversation, latest.replyId) : null;
  return {
    replaced,
    person,
    before,
    situation,
    cue,
    bearings: { thread, leansOn, answering, quoted },
    recent,
    intake,
  };
}
