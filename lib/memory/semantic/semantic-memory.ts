import { LRUCache } from "lru-cache";
import type { Db } from "../../db/tables.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import { type Cue, matchWords } from "../cue.ts";
import { NOTHING_NEAR } from "../nearest.ts";
import { FactIndex, type OpenedFacts } from "./fact-index.ts";
import type { Fact } from "./fold.ts";
import { readClaimRows, readClaimsRevision } from "./store.ts";

export type RankedFact = { fact: Fact; score: number };

type Cached = { revision: number; index: FactIndex; opened: OpenedFacts };

const NEAREST_CLAIMS = 64;
const MAX_CACHED_POSTINGS = 1_000_000;
// A claim takes as much memory as this many.
const CLAIM_POSTINGS = 10;
// A fact is a few words, so sharing even one with a message says a good deal.
const ANY_WORD = 0.2;
const WORD_WEIGHT = 0.7;
// Below this cosine, two texts of one person's life have nothing more in common than that.
const BASE_COSINE = 0.3;
const MEANING_WEIGHT = 1.5;
const MIN_SCORE = 0.15;
const PAST_WEIGHT = 0.5;

/** What is known of the user. Facts do not decay. They are a cached fold of the claims. */
export class SemanticMemory {
  readonly #db: Db;
  readonly #embedder: string | null;
  readonly #indexes = new LRUCache<string, Cached>({ maxSize: MAX_CACHED_POSTINGS });
  /** Folds under way, by conversation and revision, so that those who ask meanwhile share them. */
  readonly #folding = new Map<string, Promise<OpenedFacts>>();

  constructor(db: Db, embedder: string | null) {
    this.#db = db;
    this.#embedder = embedder;
  }

  cachedIds(): string[] {
    return [...this.#indexes.keys()];
  }

  drop(conversationId: string): void {
    this.#indexes.delete(conversationId);
  }

  /** Oldest first, past ones included. */
  async list(conversation: Sealable): Promise<readonly Fact[]> {
    return (await this.open(conversation)).facts;
  }

  /** Those that the cue touches, best first. About 1 is a full match. */
  async search(
    conversation: Sealable,
    cue: Pick<Cue, "words" | "threadWords" | "embedding">,
    opened?: OpenedFacts,
  ): Promise<RankedFact[]> {
    const { facts, words, finder } = opened ?? (await this.open(conversation));
    if (facts.length === 0) return [];
    const { hits } = cue.embedding
      ? await finder.find(this.#db, conversation, cue.embedding, { count: NEAREST_CLAIMS })
      : NOTHING_NEAR;
    const wordScores = matchWords(words, cue);
    return facts
      .map((fact, position) => {
        const byWords = Math.min(1, wordScores.get(position) ?? 0);
        const cosine = fact.claimIds.reduce(
          (best, id) => Math.max(best, hits.get(id)?.cosine ?? 0),
          BASE_COSINE,
        );
        const match = (byWords && ANY_WORD) + WORD_WEIGHT * byWords + MEANING_WEIGHT * (cosine - BASE_COSINE);
        return { fact, match, score: match * (fact.until ? PAST_WEIGHT : 1) * (0.65 + fact.confidence / 2) };
      })
      .filter(({ match }) => match >= MIN_SCORE)
      .sort((a, b) => b.score - a.score || b.fact.since.getTime() - a.fact.since.getTime());
  }

  /** `revision` is the claims', for a caller that has just read it. */
  async open(conversation: Sealable, revision?: number): Promise<OpenedFacts> {
    // Read first, so that a change in between leaves the cache looking stale and never fresh.
    revision ??= await readClaimsRevision(this.#db, conversation.id);
    const cached = this.#indexes.get(conversation.id);
    if (cached?.revision === revision) return cached.opened;
    const key = `${conversation.id} ${revision}`;
    const folding =
      this.#folding.get(key) ?? this.#fold(conversation, revision).finally(() => this.#folding.delete(key));
    this.#folding.set(key, folding);
    return folding;
  }

  /** After a change, so that the next turn need not. It is for a conversation that this instance is serving. */
  async refresh(conversation: Sealable): Promise<void> {
    if (this.#indexes.has(conversation.id)) await this.open(conversation);
  }

  async #fold(conversation: Sealable, revision: number): Promise<OpenedFacts> {
    const rows = await readClaimRows(this.#db, conversation.id, this.#embedder);
    const index = this.#indexes.peek(conversation.id)?.index ?? new FactIndex();
    const opened = index.update(conversation, rows);
    const size = 1 + opened.words.size + CLAIM_POSTINGS * rows.length;
    this.#indexes.set(
      conversation.id,
      { revision, index, opened },
      { size: Math.min(MAX_CACHED_POSTINGS, size) },
    );
    return opened;
  }
}
