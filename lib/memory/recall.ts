import { localDay } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { OpenPage } from "../persona/store.ts";
import type { Cue } from "./cue.ts";
import { toldPages } from "./disclosures.ts";
import type { EpisodicMemory } from "./episodic/episodic-memory.ts";
import { type Quoted, quoteEpisodes } from "./episodic/quote-episodes.ts";
import type { Focus } from "./focus.ts";
import type { PageMemory } from "./pages.ts";
import type { Fact } from "./semantic/fold.ts";
import { selectFacts } from "./semantic/select.ts";
import type { SemanticMemory } from "./semantic/semantic-memory.ts";
import type { Topic } from "./thread/state.ts";
import { relatedTopics } from "./thread/store.ts";

export type Memory = { db: Db; episodes: EpisodicMemory; facts: SemanticMemory; pages: PageMemory };

/** `isOutdated` when it is the source of a fact that has been superseded or corrected. */
export type RecalledEpisode = Quoted & { isOutdated: boolean };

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

// Asked, she answers. Unasked, a page has to be much to the point. Asked about their dog, she leaves her own
// pet out of it, or a small model mixes up the two.
const MIN_PAGE_SCORE: Record<Focus, number> = { her: 0.4, open: 0.7, "their-past": Number.POSITIVE_INFINITY };

async function recallTheirLife(memory: Memory, request: RecallRequest): Promise<Omit<Recollection, "page">> {
  const { conversation, cue, topic, beforeSeq } = request;
  if (beforeSeq === null) return { facts: [], episodes: [], related: null };
  const [episodes, all, ranked] = await Promise.all([
    quoteEpisodes(memory, conversation, cue, beforeSeq),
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
    episodes: episodes.map((episode) => ({
      ...episode,
      isOutdated: episode.messageIds.some((id) => outdated.has(id)),
    })),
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
