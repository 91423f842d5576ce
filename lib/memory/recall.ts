import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Message, messagesById } from "../messages/log.ts";
import type { OpenPage } from "../persona/store.ts";
import type { Cue } from "./cue.ts";
import { toldPages } from "./disclosures.ts";
import type { EpisodicMemory } from "./episodic/episodic-memory.ts";
import { excerpt } from "./episodic/excerpt.ts";
import type { Focus } from "./focus.ts";
import type { PageMemory } from "./pages.ts";

export type Memory = { db: Db; episodes: EpisodicMemory; pages: PageMemory };

/** `text` is the part that matters. `question` is what she had asked, when the message is a short answer to it. */
export type RecalledEpisode = Pick<Message, "id" | "seq" | "role" | "text" | "at"> & {
  question: string | null;
};

export type Recollection = {
  /** Best first. */
  episodes: RecalledEpisode[];
  page: (OpenPage & { told: boolean }) | null;
};

export type RecallRequest = {
  conversation: Conversation;
  level: number;
  cue: Cue;
  focus: Focus;
  /** Where the history that is in the prompt anyway begins. Null when the user has long-term memory off. */
  beforeSeq: number | null;
  /** Messages that must stay out of the prompt. */
  setAside: Set<string>;
};

const MAX_EPISODES = 8;
// An episode far behind the best one is a distraction, and small models take every note seriously.
const MIN_SHARE_OF_BEST = 0.4;
// Asked, she answers. Unasked, a page has to be much to the point. Asked about their dog, she leaves her own
// pet out of it, or a small model mixes up the two.
const MIN_PAGE_SCORE: Record<Focus, number> = { her: 0.4, open: 0.7, "their-past": Number.POSITIVE_INFINITY };
const SHORT_ANSWER_CHARACTERS = 80;

async function recallEpisodes(
  memory: Memory,
  { conversation, cue, beforeSeq, setAside }: RecallRequest,
): Promise<RecalledEpisode[]> {
  if (beforeSeq === null) return [];
  const ranked = (await memory.episodes.search(conversation, cue, { beforeSeq })).filter(
    ({ id }) => !setAside.has(id),
  );
  const floor = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
  // More than are kept, since people repeat themselves and one copy is enough.
  const candidates = ranked.slice(0, 4 * MAX_EPISODES).filter((episode) => episode.score >= floor);
  const ids = candidates.flatMap(({ id, answers }) => (answers ? [id, answers] : [id]));
  const messages = new Map(
    (await messagesById(memory.db, conversation, ids)).map((message) => [message.id, message]),
  );

  const recalled = new Map<string, RecalledEpisode>();
  for (const { id, answers, passage } of candidates) {
    const message = messages.get(id);
    if (!message || recalled.has(message.text) || recalled.size === MAX_EPISODES) continue;
    const asked =
      answers && message.text.length < SHORT_ANSWER_CHARACTERS ? messages.get(answers) : undefined;
    recalled.set(message.text, {
      ...message,
      text: excerpt(message, cue.words, passage),
      question: asked ? excerpt(asked, cue.words) : null,
    });
  }
  return [...recalled.values()];
}

async function recallPage(
  memory: Memory,
  { conversation, level, cue, focus }: RecallRequest,
): Promise<Recollection["page"]> {
  const [best] = await memory.pages.search(conversation.persona, level, cue);
  if (!best || best.score < MIN_PAGE_SCORE[focus]) return null;
  const told = await toldPages(memory.db, conversation.id);
  return { ...best.page, told: told.some(({ pageId }) => pageId === best.page.id) };
}

/** What this turn brings to her mind: things said long ago, and one page of her own life. */
export async function recall(memory: Memory, request: RecallRequest): Promise<Recollection> {
  const [episodes, page] = await Promise.all([recallEpisodes(memory, request), recallPage(memory, request)]);
  return { episodes, page };
}
