import { type Reading, read } from "../conversation/read.ts";
import type { Services } from "../conversation/services.ts";
import type { Thread } from "../memory/thread/state.ts";
import { wordQuery } from "../memory/word-index.ts";
import { unbracketed } from "../memory/working/company.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Message, messagesById } from "../messages/log.ts";
import { withoutHerName } from "./addressing.ts";
import { isGone, personaNow } from "./persona.ts";
import { drawVeil } from "./veil.ts";

/** Her reply may take up what any of this many messages said. */
const ECHOES_FOR = 6;

/** The rest of the thread takes every message for one person's, and every question for one put to her. */
const topicsOf = (thread: Thread): Thread => ({
  ...thread,
  contradictions: [],
  unanswered: [],
  knows: [],
  pattern: null,
  keyMessage: null,
});

/** Step 2 of a turn, in a room. Null when she is gone, or may no longer hear any of what she was to answer. */
export async function readRoom(
  services: Services,
  room: Conversation,
  asked: Message[],
): Promise<Reading | null> {
  const { level, present } = await drawVeil(services, room);
  const current = await messagesById(
    services.db,
    room,
    asked.map(({ id }) => id),
  );
  const unanswered = current.filter(({ withheld, refused }) => !withheld || refused);
  const asker = present.find(({ name }) => name === unanswered.at(-1)?.speaker);
  if (!asker || isGone(await personaNow(services.db, room))) return null;

  const { person } = asker;
  const { situation, before, cue, bearings, ...rest } = await read(services, room, unanswered, {
    // Their account's name and their taste in replies belong to their private chats, and a room earns no trust.
    person: {
      ...person,
      name: unbracketed(asker.name),
      replyLength: "natural",
      consents: { ...person.consents, progression: false },
    },
    manner: { level, isGuarded: false, isRomantic: false },
  });
  const askers = new Set(unanswered.map(({ speaker }) => speaker));
  const text = withoutHerName(cue.text, room.persona);
  const heard = situation.history.slice(-ECHOES_FOR).filter(({ role }) => role === "user");
  return {
    ...rest,
    // Or one member's crisis would show in how she treats another.
    before: before.filter(({ speaker }) => speaker === null || askers.has(speaker)),
    situation: { ...situation, summaries: null, company: present.map(({ name }) => name) },
    cue: { ...cue, text, words: wordQuery(text, cue.language) },
    bearings: { ...bearings, thread: topicsOf(bearings.thread) },
    stamp: { level, memorable: heard.every(({ memorable }) => memorable) },
  };
}
