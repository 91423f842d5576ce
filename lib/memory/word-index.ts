import { RECALL_WORDS } from "../i18n/function-words.ts";
import { LOCALES, type Locale } from "../i18n/locale.ts";
import { contentWords, stem } from "../i18n/words.ts";

/** For each word, its stem in each language, so that a name matches whichever language it was said in. */
export type WordQuery = string[][];

const K1 = 1.2;
const B = 0.5;
// A text that has this many of the query's rarest words is a full match, however long the query is.
const FULL_MATCH_WORDS = 3;

export function wordQuery(text: string, language: Locale): WordQuery {
  const distinct = [...new Set(contentWords(text, language))].filter((word) => !RECALL_WORDS.has(word));
  return distinct.map((word) => [...new Set(LOCALES.map((locale) => stem(word, locale)))]);
}

/** BM25 over texts that are numbered in the order they are added. It keeps their terms, not the texts. */
export class WordIndex {
  /** The number of term and text pairs, which is what takes memory. */
  size = 0;
  readonly #postings = new Map<string, Map<number, number>>();
  readonly #lengths: number[] = [];
  #totalLength = 0;

  add(terms: string[]): void {
    const position = this.#lengths.push(terms.length) - 1;
    this.#totalLength += terms.length;
    for (const term of terms) {
      const counts = this.#postings.get(term) ?? new Map<number, number>();
      if (!counts.has(position)) this.size++;
      this.#postings.set(term, counts.set(position, (counts.get(position) ?? 0) + 1));
    }
  }

  /** Scores by position. They are scaled so that about 1 is a full match, and a lone common word is little. */
  search(query: WordQuery): Map<number, number> {
    const texts = this.#lengths.length;
    const scores = new Map<number, number>();
    const rarities: number[] = [];
    for (const stems of query) {
      const counts = new Map(stems.flatMap((term) => [...(this.#postings.get(term) ?? [])]));
      // A word that no text has counts as being in one, or it would outweigh all the others.
      const holders = Math.max(1, counts.size);
      const rarity = Math.log(1 + (texts - holders + 0.5) / (holders + 0.5));
      rarities.push(rarity);
      for (const [position, count] of counts) {
        const relativeLength = ((this.#lengths[position] ?? 0) * texts) / this.#totalLength;
        const weight = (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));
        scores.set(position, (scores.get(position) ?? 0) + rarity * weight);
      }
    }
    const fullMatch = rarities
      .sort((a, b) => b - a)
      .slice(0, FULL_MATCH_WORDS)
      .reduce((sum, rarity) => sum + rarity, 0);
    for (const [position, score] of scores) scores.set(position, score / fullMatch);
    return scores;
  }
}
