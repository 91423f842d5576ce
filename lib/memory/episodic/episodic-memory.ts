import { setImmediate as letOthersRun } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Db } from "../../db/tables.ts";
import { isRemembered, LOG_START, type Message, messagesAfter, readRevision } from "../../messages/log.ts";
import { recalledFor } from "../../messages/replies.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import type { Cue } from "../cue.ts";
import type { SemanticMemory } from "../semantic/semantic-memory.ts";
import { findCandidates } from "./candidates.ts";
import { EpisodeIndex } from "./episode-index.ts";
import { gatherEvidence } from "./evidence.ts";
import { readImportance } from "./importance.ts";
import { NOTHING_NEAR, nearestMessages } from "./nearest.ts";
import { readQuestion } from "./question.ts";
import { type RankedEpisode, rankEpisodes } from "./rank-episodes.ts";

export type SearchOptions = { beforeSeq?: number; limit?: number };

/** `rest` comes between batches, and gives false to leave the rest for later. */
export type Pace = { batch: number; rest(): Promise<boolean> };

type Cached = { index: EpisodeIndex; revision: number; lastSeq: number };

// About 135 MB, which is 270,000 messages of two or three sentences.
const MAX_CACHED_SIZE = 6_000_000;
const AT_ONCE: Pace = { batch: 500, rest: () => letOthersRun(true) };

/**
 * Every message, searchable by words and by meaning. Postgres cannot index sealed text, so the word
 * indexes live here. They are a cache, which any instance rebuilds from the log when the past changes.
 */
export class EpisodicMemory {
  readonly #db: Db;
  readonly #facts: SemanticMemory;
  readonly #cache = new LRUCache<string, Cached>({ maxSize: MAX_CACHED_SIZE });

  constructor(db: Db, facts: SemanticMemory) {
    this.#db = db;
    this.#facts = facts;
  }

  cachedIds(): string[] {
    return [...this.#cache.keys()];
  }

  drop(conversationId: string): void {
    this.#cache.delete(conversationId);
  }

  /** An index from before `revision` may hold the words of what has been taken back. */
  dropIfBehind(conversationId: string, revision: number): void {
    if ((this.#cache.peek(conversationId)?.revision ?? revision) < revision) this.drop(conversationId);
  }

  /** Best first, among the messages before `beforeSeq`. */
  async search(
    conversation: Sealable,
    cue: Cue,
    { beforeSeq = Number.POSITIVE_INFINITY, limit }: SearchOptions = {},
  ): Promise<RankedEpisode[]> {
    const [index, nearest, facts] = await Promise.all([
      this.index(conversation),
      cue.embedding ? nearestMessages(this.#db, conversation, cue.embedding) : NOTHING_NEAR,
      this.#facts.list(conversation),
    ]);
    const count = index.episodes.findLastIndex(({ seq }) => seq < beforeSeq) + 1;
    const evidence = gatherEvidence({ index, count }, readQuestion(cue, index.speakers), nearest);
    const candidates = findCandidates(evidence);
    if (candidates.length === 0) return [];
    const ids = candidates.map(({ episode }) => episode.id);
    const importanceOf = await readImportance(this.#db, conversation.id, ids, facts);
    return rankEpisodes(evidence, candidates, { nearest, now: cue.now, importanceOf }).slice(0, limit);
  }

  /** Brings the index up to date. The event loop is free between batches, and nothing else frees it on PGlite. */
  async index(conversation: Sealable, pace: Pace = AT_ONCE): Promise<EpisodeIndex> {
    const revision = await readRevision(this.#db, conversation.id);
    let cached = this.#cache.get(conversation.id);
    if (!cached || cached.revision < revision) {
      cached = { index: new EpisodeIndex(), revision, lastSeq: LOG_START };
      // At once, so that requests which come meanwhile share the work.
      this.#cache.set(conversation.id, cached, { size: 1 });
    }
    for (;;) {
      const batch = await messagesAfter(this.#db, conversation, cached.lastSeq, pace.batch);
      await this.#add(cached, conversation.id, batch);
      if (batch.length < pace.batch || !(await pace.rest())) break;
    }
    if (this.#cache.peek(conversation.id) === cached) {
      // The cache does not weigh the same object again.
      this.#cache.delete(conversation.id);
      this.#cache.set(conversation.id, cached, { size: Math.min(MAX_CACHED_SIZE, cached.index.size) });
    }
    return cached.index;
  }

  async #add(cached: Cached, conversationId: string, batch: Message[]): Promise<void> {
    const replyIds = batch.filter(({ role, seq }) => role === "assistant" && seq > 0).map(({ id }) => id);
    const recalled = replyIds.length > 0 ? await recalledFor(this.#db, conversationId, replyIds) : null;
    for (const message of batch) {
      // Another request may have added it while this one waited.
      if (message.seq <= cached.lastSeq) continue;
      cached.lastSeq = message.seq;
      if (isRemembered(message)) cached.index.add(message);
      for (const id of recalled?.get(message.id)?.messageIds ?? []) cached.index.countUse(id);
    }
  }
}
