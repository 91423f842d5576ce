import type { Place } from "../conversation/take-back.ts";
import type { Db, Recalled } from "../db/tables.ts";
import { terms, words } from "../i18n/words.ts";
import { namedSpeakers } from "../memory/episodic/speakers.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Message, messagesAfter } from "../messages/log.ts";
import { recalledFor } from "../messages/replies.ts";
import type { Member } from "./members.ts";

/** `doubtful` are replies of hers with one word of the member's, long after it was said, which may be chance. */
export type Traces = { certain: Place[]; doubtful: Place[] };

const BATCH = 500;
const CLOSE_BY = 10;

async function* wholeLog(db: Db, room: Conversation): AsyncGenerator<[Message, Recalled | undefined]> {
  for (let seq = 0; ; ) {
    const batch = await messagesAfter(db, room, seq, BATCH);
    const recalled = await recalledFor(
      db,
      room.id,
      batch.map(({ id }) => id),
    );
    for (const message of batch) {
      seq = message.seq;
      yield [message, recalled.get(message.id)];
    }
    if (batch.length < BATCH) return;
  }
}

/** Her replies that repeated what someone has since edited or deleted. Whose it was is no longer known. */
async function earlierEchoes(db: Db, room: Conversation): Promise<Set<string>> {
  const rows = await db
    .selectFrom("messages")
    .select("id")
    .where((eb) => eb.and({ conversationId: room.id, forgotten: true }))
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/**
 * A member's messages, and her replies that answer them, recall or quote them, name them, or use words that nobody
 * else had. It reads the room once.
 */
export async function tracesOfMember(db: Db, room: Conversation, member: Member): Promise<Traces> {
  const traces: Traces = { certain: [], doubtful: [] };
  const echoes = await earlierEchoes(db, room);
  const tiedIds = new Set<string>();
  const common = new Set<string>();
  /** The words that only they have used, with the position of the latest use. */
  const theirs = new Map<string, number>();
  // She may shorten "Dona Marisol" to either word. The number of "Sam (2)" names nobody.
  const names = [member.name, ...words(member.name).filter((word) => /\p{L}{3}/u.test(word))];
  let position = 0;

  for await (const [message, notes] of wholeLog(db, room)) {
    const { id, seq, role, speaker, text, language, replyId } = message;
    const said = new Set(terms(text, language));
    position++;
    if (speaker === member.name) {
      traces.certain.push({ id, seq });
      tiedIds.add(id).add(replyId ?? id);
      for (const term of said.difference(common)) theirs.set(term, position);
    } else if (role === "user" || seq < member.joinedSeq) {
      for (const term of said) common.add(term);
    } else {
      const distances = [...said.difference(common)]
        .map((term) => position - (theirs.get(term) ?? Number.NEGATIVE_INFINITY))
        .filter((distance) => distance <= MAX_HISTORY_MESSAGES);
      const isTied = [id, ...(notes?.messageIds ?? []), ...(notes?.quotedIds ?? [])].some((each) =>
        tiedIds.has(each),
      );
      const isEcho =
        echoes.has(id) || distances.length > 1 || distances.some((distance) => distance <= CLOSE_BY);
      if (isTied || isEcho || namedSpeakers(text, language, names).length > 0) {
        traces.certain.push({ id, seq });
        tiedIds.add(id);
      } else if (distances.length > 0) traces.doubtful.push({ id, seq });
      else for (const term of said) common.add(term);
    }
  }
  return traces;
}
