import { LRUCache } from "lru-cache";
import type { Db } from "../../db/tables.ts";
import { LOCALES } from "../../i18n/locale.ts";
import { terms } from "../../i18n/words.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import { type Cue, matchWords } from "../cue.ts";
import { NearestFinder, NOTHING_NEAR } from "../nearest.ts";
import { WordIndex } from "../word-index.ts";
import { type Fact, foldFacts } from "./fold.ts";
import { readClaims, readClaimsRevision } from "./store.ts";

export type RankedFact = { fact: Fact; score: number };

export type OpenedFacts = {
  /** Oldest first, past ones included. */
  facts: readonly Fact[];
  /** By a message's id, its reasons to matter: a current fact came from it, and such a fact is pinned. */
  reasons: ReadonlyMap<string, number>;
  /** The messages behind facts that were superseded or corrected. */
  outdatedIds: ReadonlySet<string>;
  words: WordIndex;
  claimIds: ReadonlySet<string>;
  finder: NearestFinder;
};

type Cached = { revision: number; opened: OpenedFacts };

const NEAREST_CLAIMS = 64;
const MAX_CACHED_POSTINGS = 500_000;
// A fact is a few words, so sharing even one with a message says a good deal.
const ANY_WORD = 0.2;
const WORD_WEIGHT = 0.7;
// Below this cosine, two texts of one person's life have nothing more in common than that.
const BASE_COSINE = 0.3;
const MEANING_WEIGHT = 1.5;
const MIN_SCORE = 0.15;
const PAST_WEIGHT = 0.5;

function termsOf({ text, tags, language }: Fact): string[] {
  const tagged = LOCALES.flatMap((locale) => terms(tags.join(" "), locale));
  // The text counts twice: tags only say what kind of fact it is.
  return [...terms(text, language), ...terms(text, language), ...new Set(tagged)];
}

function reasonsOf(facts: readonly Fact[]): Map<string, number> {
  const reasons = new Map<string, number>();
  for (const { until, pinned, messageIds } of facts)
    for (const id of until ? [] : messageIds) reasons.set(id, Math.max(reasons.get(id) ?? 0, pinned ? 2 : 1));
  return reasons;
}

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
      this.#folding.get(key) ??
      this.#fold(conversation, revision, cached?.opened).finally(() => this.#folding.delete(key));
    this.#folding.set(key, folding);
    return folding;
  }

  async #fold(conversation: Sealable, revision: number, earlier?: OpenedFacts): Promise<OpenedFacts> {
    const claims = await readClaims(this.#db, conversation, this.#embedder);
    const facts = foldFacts(claims);
    const words = new WordIndex();
    for (const fact of facts) words.add(termsOf(fact));
    const claimIds = new Set(claims.map(({ id }) => id));
    const kept = earlier?.claimIds.isSubsetOf(claimIds) ? earlier : undefined;
    const finder = kept?.finder ?? new NearestFinder("claims");
    for (const id of claimIds) if (!kept?.claimIds.has(id)) finder.add(id);
    const outdatedIds = new Set(facts.flatMap((fact) => (fact.until || fact.byUser ? fact.messageIds : [])));
    const opened = { facts, reasons: reasonsOf(facts), outdatedIds, words, claimIds, finder };
    this.#indexes.set(conversation.id, { revision, opened }, { size: 1 + words.size });
    return opened;
  }
}
