import type { Db } from "../db/tables.ts";
import { advanceThread, comparedIds } from "../memory/thread/advance.ts";
import type { Thread, ThreadNote } from "../memory/thread/state.ts";
import {
  latestThread,
  notesOf,
  THREAD_START,
  type ThreadAt,
  type ThreadStep,
} from "../memory/thread/store.ts";
import { storedVectors } from "../memory/vectors.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import { ENCODER_NAME } from "../models/open-embedders.ts";
import type { Services } from "./services.ts";

/** The thread's weights were fitted on the encoder's cosines, so with any other embedder it goes by words. */
export function threadUsesVectors({ embedder }: Services): boolean {
  return embedder.name === ENCODER_NAME && (embedder.isLoaded || embedder.status.phase !== "missing");
}

const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);

type Vectors = ReadonlyMap<string, number[]>;

/** A thread, the messages that may have come after it, oldest first, and the rotated vectors at hand. */
type Stretch = { thread: ThreadAt; messages: Message[]; vectors: Vectors };

const unfollowed = ({ thread, messages }: Stretch): Message[] =>
  messages.filter(({ seq, withheld }) => seq > thread.seq && !withheld);

async function vectorsOf(
  services: Services,
  db: Db,
  conversation: Conversation,
  { thread, messages, vectors }: Stretch,
): Promise<Vectors> {
  if (!threadUsesVectors(services)) return new Map();
  const ids = [...comparedIds(thread.thread), ...messages.map(({ id }) => id)];
  const missing = ids.filter((id) => !vectors.has(id));
  const stored =
    missing.length > 0 ? await storedVectors(db, conversation.id, missing, services.embedder.name ?? "") : [];
  return new Map([...[...vectors].filter(([id]) => ids.includes(id)), ...stored]);
}

/** Those that it takes to bring the thread up to date and on by one message. It reads only what is not at hand. */
export function vectorsForThread(
  services: Services,
  db: Db,
  conversation: Conversation,
  stretch: Stretch,
): Promise<Vectors> {
  return vectorsOf(services, db, conversation, { ...stretch, messages: unfollowed(stretch) });
}

function fold(start: ThreadAt, messages: Message[], vectors: Vectors): ThreadStep[] {
  let { thread } = start;
  return messages.map((message) => {
    const own = vectors.get(message.id);
    const cosines = comparedIds(thread).flatMap((id): [string, number][] => {
      const other = vectors.get(id);
      return own && other ? [[id, dot(own, other)]] : [];
    });
    const step = advanceThread(thread, message, new Map(cosines));
    thread = step.thread;
    return { ...step, messageId: message.id, seq: message.seq };
  });
}

/** Folds `messages` into the thread. `unsaved` has the rotated vectors that are not in the database yet. */
export async function followThread(
  services: Services,
  conversation: Conversation,
  start: ThreadAt,
  messages: Message[],
  unsaved: Vectors = new Map(),
): Promise<ThreadStep[]> {
  if (messages.length === 0) return [];
  const stretch = { thread: start, messages, vectors: unsaved };
  return fold(start, messages, await vectorsOf(services, services.db, conversation, stretch));
}

type Current = { thread: Thread; notes: Map<string, ThreadNote> };

/**
 * The thread right now, with the notes of the messages in `wanted`. It folds in whatever the background job has not
 * reached, so it is never behind.
 */
export async function threadAfter(
  db: Db,
  conversation: Conversation,
  stretch: Stretch,
  wanted: string[],
): Promise<Current> {
  const steps = fold(stretch.thread, unfollowed(stretch), stretch.vectors);
  const fresh = new Map(steps.map(({ messageId, note }) => [messageId, note]));
  const missing = wanted.filter((id) => !fresh.has(id));
  const saved = missing.length > 0 ? await notesOf(db, conversation, missing) : [];
  return { thread: (steps.at(-1) ?? stretch.thread).thread, notes: new Map([...saved, ...fresh]) };
}

/** The same, for a caller that has read nothing else. Without long-term memory it has only `recent`. */
export async function currentThread(
  services: Services,
  conversation: Conversation,
  { recent, wanted, usesMemory }: { recent: Message[]; wanted: string[]; usesMemory: boolean },
): Promise<Current> {
  const { db } = services;
  const thread = usesMemory ? await latestThread(db, conversation) : THREAD_START;
  const stretch = { thread, messages: recent, vectors: new Map() };
  const vectors = await vectorsForThread(services, db, conversation, stretch);
  return threadAfter(db, conversation, { ...stretch, vectors }, wanted);
}
