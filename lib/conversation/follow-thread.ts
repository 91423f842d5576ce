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
import type { Services } from "./services.ts";

/** The thread's weights were fitted on the encoder's cosines, so with any other embedder it goes by words. */
export function threadUsesVectors({ settings, embedder }: Services): boolean {
  return settings.embedder === "encoder" && (embedder.isLoaded || embedder.status.phase !== "missing");
}

const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);

/** Folds `messages` into the thread. `unsaved` has the rotated vectors that are not in the database yet. */
export async function followThread(
  services: Services,
  conversation: Conversation,
  start: ThreadAt,
  messages: Message[],
  unsaved = new Map<string, number[]>(),
): Promise<ThreadStep[]> {
  if (messages.length === 0) return [];
  const ids = [...comparedIds(start.thread), ...messages.map(({ id }) => id)];
  const stored = threadUsesVectors(services)
    ? await storedVectors(services.db, conversation.id, ids, services.embedder.name ?? "")
    : [];
  const vectors = new Map([...stored, ...unsaved]);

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

/**
 * The thread right now, with the notes of the messages in `wanted`. It folds in whatever of `recent` the
 * background job has not reached, so it is never behind. Without long-term memory it has only those.
 */
export async function currentThread(
  services: Services,
  conversation: Conversation,
  { recent, wanted, usesMemory }: { recent: Message[]; wanted: string[]; usesMemory: boolean },
): Promise<{ thread: Thread; notes: Map<string, ThreadNote> }> {
  const start = usesMemory ? await latestThread(services.db, conversation) : THREAD_START;
  const steps = await followThread(
    services,
    conversation,
    start,
    recent.filter(({ seq, withheld }) => seq > start.seq && !withheld),
  );
  const fresh = new Map(steps.map(({ messageId, note }) => [messageId, note]));
  const missing = wanted.filter((id) => !fresh.has(id));
  const saved = missing.length > 0 ? await notesOf(services.db, conversation, missing) : [];
  return { thread: (steps.at(-1) ?? start).thread, notes: new Map([...saved, ...fresh]) };
}
