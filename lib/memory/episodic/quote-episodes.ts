import type { Db } from "../../db/tables.ts";
import { isRemembered, type Message, messagesById } from "../../messages/log.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import type { Cue } from "../cue.ts";
import type { EpisodicMemory } from "./episodic-memory.ts";
import { excerpt } from "./excerpt.ts";
import { isAsking } from "./question.ts";

/** An episode as her notes quote it. `question` is what she had asked, when it is a short answer to that. */
export type Quoted = Pick<Message, "id" | "seq" | "role" | "speaker" | "text" | "at"> & {
  question: string | null;
  /** The messages that `text` is made of. */
  messageIds: string[];
};

const MAX_WHEN_ASKED = 8;
// Small models take every note seriously, so she brings up little of her own accord.
const MAX_UNASKED = 3;
const MIN_SHARE_OF_BEST = 0.4;
const SHORT_CHARACTERS = 80;

const isShort = ({ text }: Pick<Message, "text">): boolean => text.length < SHORT_CHARACTERS;

/** The episodes before `beforeSeq` that the cue brings to mind, best first. */
export async function quoteEpisodes(
  { db, episodes }: { db: Db; episodes: EpisodicMemory },
  conversation: Sealable,
  cue: Cue,
  beforeSeq: number,
): Promise<Quoted[]> {
  // "ok" is near every other "ok", and about nothing.
  if (cue.words.length + cue.threadWords.length === 0) return [];
  const isAsked = isAsking(cue.text);
  const most = isAsked ? MAX_WHEN_ASKED : MAX_UNASKED;
  // More than are kept, since people repeat themselves and one copy is enough.
  const ranked = await episodes.search(conversation, cue, { beforeSeq, limit: 4 * most });
  const floor = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
  const candidates = ranked.filter(({ score, isRelated }) => score >= floor && (isAsked || isRelated));
  const ids = candidates.flatMap(({ burst, answers }) => (answers ? [...burst, answers] : burst));
  const read = (await messagesById(db, conversation, ids)).filter(isRemembered);
  const messages = new Map(read.map((message) => [message.id, message]));

  const quoted: Quoted[] = [];
  const seen = new Set<string>();
  for (const { id, burst, answers, passage } of candidates) {
    const message = messages.get(id);
    if (!message || seen.has(message.text) || quoted.length === most) continue;
    const sent = isShort(message) ? burst.flatMap((each) => messages.get(each) ?? []) : [message];
    const parts = sent.filter((part) => part === message || (isShort(part) && !seen.has(part.text)));
    const asked =
      answers && isShort(message) && parts[0]?.id === burst[0] ? messages.get(answers) : undefined;
    for (const { text } of parts) seen.add(text);
    quoted.push({
      ...message,
      text: parts.map((part) => excerpt(part, cue.words, part === message ? passage : 0)).join(" / "),
      question: asked ? excerpt(asked, cue.words) : null,
      messageIds: parts.map((part) => part.id),
    });
  }
  return quoted;
}
