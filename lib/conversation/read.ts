import { getPerson, type Person } from "../accounts/people.ts";
import type { Cue } from "../memory/cue.ts";
import { passagesOf, saveMessageVectors } from "../memory/vectors.ts";
import { wordQuery } from "../memory/word-index.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import type { Situation } from "../memory/working/compose.ts";
import { lengthNow } from "../memory/working/length.ts";
import type { Bearings } from "../memory/working/lines.ts";
import { latestSummaries } from "../memory/working/summaries.ts";
import { type Conversation, ownerOf } from "../messages/conversations.ts";
import {
  isImported,
  isRemembered,
  latestMessages,
  lockConversation,
  type Message,
  quotedBy,
} from "../messages/log.ts";
import { isStreaming } from "../messages/replies.ts";
import type { Embedding } from "../models/embedder.ts";
import { type Manner, mannerNow } from "../progression/manner.ts";
import { getRelationship } from "../progression/store.ts";
import { currentThread } from "./follow-thread.ts";
import { perceiveMessage } from "./perceive.ts";
import type { Services } from "./services.ts";
import { type Perceived, weighTrust } from "./trust.ts";

/** `before` is the history with its withheld messages, and is for no prompt. */
export type Reading = {
  person: Person;
  before: Message[];
  situation: Situation;
  cue: Cue;
  bearings: Bearings;
  /** In a room: what it takes to hear her reply, and whether all that it may echo can be remembered. */
  stamp?: { level: number; memorable: boolean };
};

/** Whom she answers and how, where no relationship settles it. */
export type Listener = { person: Person; manner: Manner };

// Those of the longest window, and as many again for what came before it.
const SUMMARIES = 40;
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

type Taken = { unanswered: Message[]; perceived: Perceived[]; log: Message[]; embedding: Embedding | null };

function record(
  services: Services,
  conversation: Conversation,
  { unanswered, perceived, log, embedding }: Taken,
): Promise<void> {
  const [only, ...others] = unanswered;
  return services.db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversation.id);
    // An undo ends the reply, and what was read before it may no longer be so.
    if (!only?.replyId || !(await isStreaming(trx, conversation.id, only.replyId))) return;
    await weighTrust(services, trx, conversation, { unanswered: perceived, log });
    // Most turns are one short message, whose vector this already is. Reflection embeds the others.
    if (embedding && isRemembered(only) && others.length === 0 && passagesOf(only.text).length === 1)
      await saveMessageVectors(trx, conversation, new Map([[only.id, [embedding]]]));
  });
}

/** Takes in the messages that a reply answers: their meaning and topic, what they do to trust. */
export async function read(
  services: Services,
  conversation: Conversation,
  unanswered: Message[],
  listener?: Listener,
): Promise<Reading> {
  const { db, clock, settings } = services;
  const latest = unanswered.at(-1);
  if (!latest) throw new Error("A reply has no message to answer.");
  const said = unanswered.map((message) => message.text).join("\n");
  const answering = unanswered.map(({ id }) => id);

  const underway = { passage: passagesOf(said).at(-1), embedding: embedForRecall(services, said) };
  const person = listener?.person ?? (await getPerson(db, ownerOf(conversation)));
  const [recent, summaries, embedding, perceived] = await Promise.all([
    latestMessages(db, conversation, MAX_HISTORY_MESSAGES + unanswered.length + 1),
    latestSummaries(db, conversation, SUMMARIES),
    underway.embedding,
    Promise.all(
      (person.consents.progression ? unanswered : []).map(async (message) => ({
        message,
        perception: await perceiveMessage(services, message, underway),
      })),
    ),
  ]);
  // Her previous reply may have been stored after these messages, and newer ones wait for the next reply.
  const lastSeq = Math.max(latest.seq, recent.find(({ role }) => role === "assistant")?.seq ?? 0);
  // An imported chat was with someone else, so it is recalled and never played back as hers.
  const before = recent
    .filter((message) => message.seq <= lastSeq && !isImported(message) && !answering.includes(message.id))
    .reverse();
  const log = [...before, ...unanswered].sort((a, b) => a.seq - b.seq);
  // First, so that this very reply is by the level that they have just reached, or lost.
  await record(services, conversation, { unanswered, perceived, log, embedding });
  services.activity.announce(conversation.id);
  const now = clock.now();
  const usesMemory = person.consents.memory;
  const manner =
    listener?.manner ??
    mannerNow(await getRelationship(db, conversation.id), conversation.persona, now.getTime());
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
    summaries: usesMemory ? summaries.filter(({ firstSeq }) => firstSeq > 0) : null,
    alsoUnanswered: unanswered.slice(0, -1).filter(({ withheld }) => !withheld),
    latest,
    crisis,
    contextTokens: settings.contextTokens,
    lorebook: await services.memory.pages.lorebook(conversation.persona, manner.level),
  };

  const { thread, notes } = await currentThread(services, conversation, {
    recent: log,
    wanted: [latest.id],
    usesMemory,
  });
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
  return { person, before, situation, cue, bearings: { thread, leansOn, answering, quoted } };
}
