import { localDay } from "../config/clock.ts";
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
import type { Fact } from "./semantic/fold.ts";
import { selectFacts } from "./semantic/select.ts";
import type { SemanticMemory } from "./semantic/semantic-memory.ts";
import type { Topic } from "./thread/state.ts";
import { relatedTopics } from "./thread/store.ts";

export type Memory = { db: Db; episodes: EpisodicMemory; facts: SemanticMemory; pages: PageMemory };

/** `text` is the part that matters. `question` is what she had asked, when the message is a short answer to it. */
export type RecalledEpisode = Pick<Message, "id" | "seq" | "role" | "speaker" | "text" | "at"> & {
  question: string | null;
  /** It is the source of a fact that has been superseded or corrected. */
  isOutdated: boolean;
};

export type Recollection = {
  /** In the order that they get the prompt's room. */
  facts: Fact[];
  /** Best first. */
  episodes: RecalledEpisode[];
  page: (OpenPage & { told: boolean }) | null;
  /** An earlier topic that resembles this one. */
  related: Topic | null;
};

export type RecallRequest = {
  conversation: Conversation;
  level: number;
  cue: Cue;
  focus: Focus;
  topic: Topic | null;
  /** Where the history that is in the prompt anyway begins. Null when the user has long-term memory off. */
  beforeSeq: number | null;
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
  { conversation, cue }: RecallRequest,
  beforeSeq: number,
): Promise<Omit<RecalledEpisode, "isOutdated">[]> {
  // "ok" is near every other "ok", and about nothing.
  if (cue.words.length + cue.threadWords.length === 0) return [];
  // More than are kept, since people repeat themselves and one copy is enough.
  const ranked = await memory.episodes.search(conversation, cue, { beforeSeq, limit: 4 * MAX_EPISODES });
  const floor = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
  const candidates = ranked.filter((episode) => episode.score >= floor);
  const ids = candidates.flatMap(({ id, answers }) => (answers ? [id, answers] : [id]));
  const messages = new Map(
    (await messagesById(memory.db, conversation, ids)).map((message) => [message.id, message]),
  );

  const recalled = new Map<string, Omit<RecalledEpisode, "isOutdated">>();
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

async function recallTheirLife(memory: Memory, request: RecallRequest): Promise<Omit<Recollection, "page">> {
  const { conversation, cue, topic, beforeSeq } = request;
  if (beforeSeq === null) return { facts: [], episodes: [], related: null };
  const [episodes, all, ranked] = await Promise.all([
    recallEpisodes(memory, request, beforeSeq),
    memory.facts.list(conversation),
    memory.facts.search(conversation, cue),
  ]);
  const outdated = new Set(all.flatMap((fact) => (fact.until || fact.byUser ? fact.messageIds : [])));
  const [related = null] = await relatedTopics(
    memory.db,
    conversation,
    topic,
    episodes.slice(0, 1).map(({ id }) => id),
  );
  return {
    facts: selectFacts(all, ranked, localDay(cue.now, cue.timeZone)),
    episodes: episodes.map((episode) => ({ ...episode, isOutdated: outdated.has(episode.id) })),
    related,
  };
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

/** What this turn brings to her mind: what she knows of them, things said long ago, and one page of her own life. */
export async function recall(memory: Memory, request: RecallRequest): Promise<Recollection> {
  const [theirs, page] = await Promise.all([recallTheirLife(memory, request), recallPage(memory, request)]);
  return { ...theirs, page };
}
