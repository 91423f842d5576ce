import { localDay } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Cue } from "./cue.ts";
import type { EpisodicMemory } from "./episodic/episodic-memory.ts";
import { type Quoted, quoteEpisodes } from "./episodic/quote-episodes.ts";
import type { Known } from "./known.ts";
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
  /** An earlier topic that resembles this one. */
  related: Topic | null;
};

export type RecallRequest = {
  conversation: Conversation;
  cue: Cue;
  topic: Topic | null;
  /** Where the history that is in the prompt anyway begins. Null when the user has long-term memory off. */
  beforeSeq: number | null;
  known?: Known;
};

/** What this turn brings to her mind of their life: what she knows of them, and things said long ago. */
export async function recall(memory: Memory, request: RecallRequest): Promise<Recollection> {
  const { conversation, cue, topic, beforeSeq, known } = request;
  if (beforeSeq === null) return { facts: [], episodes: [], related: null };
  const opening = memory.facts.open(conversation, known?.claimsRevision);
  const [episodes, { facts, outdatedIds }, ranked] = await Promise.all([
    quoteEpisodes(memory, conversation, cue, { beforeSeq, known }),
    opening,
    opening.then((opened) => memory.facts.search(conversation, cue, opened)),
  ]);
  const [related = null] = await relatedTopics(
    memory.db,
    conversation,
    topic,
    episodes.slice(0, 1).map(({ id }) => id),
  );
  return {
    facts: selectFacts(facts, ranked, localDay(cue.now, cue.timeZone)),
    episodes: episodes.map((episode) => ({
      ...episode,
      isOutdated: episode.messageIds.some((id) => outdatedIds.has(id)),
    })),
    related,
  };
}
