import { shallow } from "zustand/shallow";
import type { MessagePage, MessageView } from "../../lib/conversation/views.ts";

/** An unbroken part of the conversation, oldest first. */
export type Stretch = { messages: MessageView[]; hasOlder: boolean; hasNewer: boolean };

/** The most that is on the page at once, however far the reader scrolls. */
export const MAX_SHOWN = 150;

export function stretchOf({ messages, nextCursor, newerCursor }: MessagePage): Stretch {
  return { messages: messages.toReversed(), hasOlder: nextCursor !== null, hasNewer: newerCursor !== null };
}

const firstSeq = ({ messages, hasOlder }: Stretch): number =>
  hasOlder ? (messages[0]?.seq ?? Infinity) : -Infinity;
const lastSeq = ({ messages, hasNewer }: Stretch): number =>
  hasNewer ? (messages.at(-1)?.seq ?? -Infinity) : Infinity;

const isSame = (a: MessageView, b: MessageView): boolean =>
  shallow({ ...a, quote: null }, { ...b, quote: null }) && shallow(a.quote, b.quote);

/**
 * Lays `fresh`, which must touch `shown`, over it. Within its range it is the truth, so what it lacks has been
 * deleted. A message that has not changed stays the same object, and so is not drawn again.
 */
export function overlay(shown: Stretch, fresh: Stretch): Stretch {
  const known = new Map(shown.messages.map((message) => [message.id, message]));
  const kept = (message: MessageView): MessageView => {
    const old = known.get(message.id);
    return old && isSame(old, message) ? old : message;
  };
  const before = shown.messages.filter(({ seq }) => seq < firstSeq(fresh));
  const after = shown.messages.filter(({ seq }) => seq > lastSeq(fresh));
  const messages = [...before, ...fresh.messages.map(kept), ...after];
  return {
    messages: shallow(messages, shown.messages) ? shown.messages : messages,
    hasOlder: before.length > 0 ? shown.hasOlder : fresh.hasOlder,
    hasNewer: after.length > 0 ? shown.hasNewer : fresh.hasNewer,
  };
}

/** Drops what is furthest from the message being read. `reading` is its number, or null at the very end. */
export function bounded(stretch: Stretch, reading: number | null): Stretch {
  const { messages, hasOlder, hasNewer } = stretch;
  const excess = messages.length - MAX_SHOWN;
  if (excess <= 0) return stretch;
  const index = reading === null ? -1 : messages.findIndex(({ seq }) => seq >= reading);
  const start = index < 0 ? excess : Math.max(0, Math.min(excess, index - MAX_SHOWN / 2));
  return {
    messages: messages.slice(start, start + MAX_SHOWN),
    hasOlder: hasOlder || start > 0,
    hasNewer: hasNewer || start < excess,
  };
}

/** Takes in the newest messages. Where there is a gap before them, someone who is reading further up stays there. */
export function withLatest(shown: Stretch, latest: Stretch, reading: number | null): Stretch {
  const last = shown.messages.at(-1);
  if (last && last.seq >= firstSeq(latest)) return bounded(overlay(shown, latest), reading);
  return last && reading !== null ? bounded({ ...shown, hasNewer: true }, reading) : latest;
}

/** `change` is null when the message has gone. */
export function withChange(stretch: Stretch, id: string, change: Partial<MessageView> | null): Stretch {
  const messages = stretch.messages.flatMap((message) =>
    message.id !== id ? message : change ? { ...message, ...change } : [],
  );
  return { ...stretch, messages };
}
