import { LRUCache } from "lru-cache";
import type { Db } from "../../db/tables.ts";
import { readAlone } from "../../db/together.ts";
import { headReader, isRemembered, LOG_START } from "../../messages/log.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import type { Cue } from "../cue.ts";
import type { Known } from "../known.ts";
import { AT_ONCE, NearestFinder, NOTHING_NEAR, type Pace } from "../nearest.ts";
import type { SemanticMemory } from "../semantic/semantic-memory.ts";
import { findCandidates } from "./candidates.ts";
import { EpisodeIndex } from "./episode-index.ts";
import { gatherEvidence, NEAREST_COUNT } from "./evidence.ts";
import { readQuestion } from "./question.ts";
import { type RankedEpisode, rankEpisodes } from "./rank-episodes.ts";
import { type Entry, readNews } from "./store.ts";

type Cached = {
  index: EpisodeIndex;
  finder: NearestFinder;
  keyIds: Set<string>;
  revision: number;
  lastSeq: number;
  /** `keyIds` has the key messages up to here. */
  threadSeq: number;
};

/** A conversation's memory as it stood at one moment. It is good for one request. */
export type Opened = Pick<Cached, "index" | "finder" | "keyIds"> & { claimsRevision: number };

export type SearchOptions = { beforeSeq?: number; limit?: number; opened?: Opened };

// About 150 MB, which is 270,000 messages of two or three sentences.
const MAX_CACHED_SIZE = 6_600_000;
const BYTES_A_SIZE = 23;

function take(cached: Cached, entries: Entry[]): void {
  for (const { seq, said, usedIds } of entries) {
    // Another request may have added it while this one waited.
    if (seq <= cached.lastSeq) continue;
    cached.lastSeq = seq;
    if (said) {
      cached.index.add(said);
      cached.finder.add(said.id);
    }
    for (const id of usedIds) cached.index.countUse(id);
  }
}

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
  async search(conversation: Sealable, cue: Cue, options: SearchOptions = {}): Promise<RankedEpisode[]> {
    const { beforeSeq = Number.POSITIVE_INFINITY, limit } = options;
    const { index, finder, keyIds, claimsRevision } = options.opened ?? (await this.open(conversation));
    const count = index.episodes.findLastIndex(({ seq }) => seq < beforeSeq) + 1;
    if (count === 0) return [];
    const [nearest, { reasons }] = await Promise.all([
      cue.embedding
        ? finder.find(this.#db, conversation, cue.embedding, { count: NEAREST_COUNT, among: count })
        : NOTHING_NEAR,
      this.#facts.open(conversation, claimsRevision),
    ]);
    const evidence = gatherEvidence({ index, count }, readQuestion(cue, index.speakers), nearest);
    const importanceOf = (id: string): number => Number(keyIds.has(id)) + (reasons.get(id) ?? 0);
    return rankEpisodes(evidence, findCandidates(evidence), { nearest, now: cue.now, importanceOf }, limit);
  }

  async index(conversation: Sealable): Promise<EpisodeIndex> {
    return (await this.open(conversation)).index;
  }

  /** Reads all that a first search would have to. */
  async warm(conversation: Sealable, embedder: string | null, pace: Pace): Promise<void> {
    const { finder, claimsRevision } = await this.open(conversation, pace);
    if (embedder && (await pace.rest())) await finder.readSigns(this.#db, conversation.id, embedder, pace);
    if (await pace.rest()) await this.#facts.open(conversation, claimsRevision);
  }

  /** For a search before `beforeSeq`. It takes no query when what the turn has read follows on from the index. */
  async openWith(conversation: Sealable, known: Known, beforeSeq: number): Promise<Opened> {
    const cached = this.#cache.get(conversation.id);
    const [first] = known.messages;
    const followsOn = cached?.revision === known.revision && first && first.seq <= cached.lastSeq;
    if (!followsOn || cached.threadSeq < beforeSeq - 1) return this.open(conversation);
    const entries = known.messages
      .filter(({ seq }) => seq > cached.lastSeq)
      .map((message) => ({
        seq: message.seq,
        said: isRemembered(message) ? message : null,
        usedIds: (message.role === "assistant" && known.recalled.get(message.id)?.messageIds) || [],
      }));
    take(cached, entries);
    this.#weigh(conversation.id, cached);
    return { ...cached, claimsRevision: known.claimsRevision };
  }

  /** Brings the index up to date. The event loop is free between batches, and nothing else frees it on PGlite. */
  async open(conversation: Sealable, pace: Pace = AT_ONCE): Promise<Opened> {
    let cached = this.#cache.get(conversation.id);
    // Between two searches there is seldom any news, and the log's head is far cheaper to ask for.
    if (cached && cached.threadSeq >= cached.lastSeq) {
      const head = await readAlone(headReader(this.#db, conversation.id));
      if (head?.revision === cached.revision && head.lastSeq === cached.lastSeq)
        return { ...cached, claimsRevision: head.claimsRevision };
    }
    for (;;) {
      const from = { lastSeq: cached?.lastSeq ?? LOG_START, threadSeq: cached?.threadSeq ?? 0 };
      const { revision, claimsRevision, ...news } = await readNews(this.#db, conversation, from, pace.batch);
      if (cached?.revision !== revision) {
        const wasFromStart = !cached;
        cached = this.#cachedAt(conversation.id, revision);
        if (!wasFromStart) continue;
      }
      take(cached, news.entries);
      for (const id of news.keyIds) cached.keyIds.add(id);
      cached.threadSeq = Math.max(cached.threadSeq, news.threadSeq);
      if (news.entries.length === pace.batch && (await pace.rest())) continue;
      this.#weigh(conversation.id, cached);
      return { ...cached, claimsRevision };
    }
  }

  /** A new one is cached at once, so that requests which come meanwhile share the work. */
  #cachedAt(conversationId: string, revision: number): Cached {
    const shared = this.#cache.peek(conversationId);
    if (shared?.revision === revision) return shared;
    const [index, finder] = [new EpisodeIndex(), new NearestFinder("messages")];
    const cached = { index, finder, keyIds: new Set<string>(), revision, lastSeq: LOG_START, threadSeq: 0 };
    this.#cache.set(conversationId, cached, { size: 1 });
    return cached;
  }

  #weigh(conversationId: string, cached: Cached): void {
    if (this.#cache.peek(conversationId) !== cached) return;
    const size = cached.index.size + Math.ceil(cached.finder.signBytes / BYTES_A_SIZE);
    // The cache does not weigh the same object again.
    this.#cache.delete(conversationId);
    this.#cache.set(conversationId, cached, { size: Math.min(MAX_CACHED_SIZE, size) });
  }
}
