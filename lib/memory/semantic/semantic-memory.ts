import { LRUCache } from "lru-cache";
import type { Db } from "../../db/tables.ts";
import { LOCALES } from "../../i18n/locale.ts";
import { terms } from "../../i18n/words.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import { type Cue, matchWords } from "../cue.ts";
import { WordIndex } from "../word-index.ts";
import { type Fact, foldFacts } from "./fold.ts";
import { readClaims } from "./store.ts";
import { claimCosines } from "./twins.ts";

export type RankedFact = { fact: Fact; score: number };

type Indexed = { revision: number; facts: Fact[]; words: WordIndex };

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

/** What is known of the user. Facts do not decay. They are a cached fold of the claims. */
export class SemanticMemory {
  readonly #db: Db;
  readonly #embedder: string | null;
  readonly #indexes = new LRUCache<string, Indexed>({ maxSize: MAX_CACHED_POSTINGS });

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
    return (await this.#index(conversation)).facts;
  }

  /** Those that the cue touches, best first. About 1 is a full match. */
  async search(
    conversation: Sealable,
    cue: Pick<Cue, "words" | "threadWords" | "embedding">,
  ): Promise<RankedFact[]> {
    const { facts, words } = await this.#index(conversation);
    if (facts.length === 0) return [];
    const cosines = cue.embedding && (await claimCosines(this.#db, conversation, cue.embedding));
    const wordScores = matchWords(words, cue);
    return facts
      .map((fact, position) => {
        const byWords = Math.min(1, wordScores.get(position) ?? 0);
        const cosine = fact.claimIds.reduce((best, id) => Math.max(best, cosines?.get(id) ?? 0), BASE_COSINE);
        const match = (byWords && ANY_WORD) + WORD_WEIGHT * byWords + MEANING_WEIGHT * (cosine - BASE_COSINE);
        return { fact, match, score: match * (fact.until ? PAST_WEIGHT : 1) * (0.65 + fact.confidence / 2) };
      })
      .filter(({ match }) => match >= MIN_SCORE)
      .sort((a, b) => b.score - a.score || b.fact.since.getTime() - a.fact.since.getTime());
  }

  async #index(conversation: Sealable): Promise<Indexed> {
    // Read first, so that a change in between leaves the cache looking stale and never fresh.
    const { claimsRevision: revision } = await this.#db
      .selectFrom("conversations")
      .select("claimsRevision")
      .where("id", "=", conversation.id)
      .executeTakeFirstOrThrow();
    const cached = this.#indexes.get(conversation.id);
    if (cached?.revision === revision) return cached;

    const facts = foldFacts(await readClaims(this.#db, conversation, this.#embedder));
    const index = { revision, facts, words: new WordIndex() };
    for (const fact of facts) index.words.add(termsOf(fact));
    this.#indexes.set(conversation.id, index, { size: 1 + index.words.size });
    return index;
  }
}
