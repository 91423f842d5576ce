import type { EpisodeIndex, IndexedEpisode, Span } from "./episode-index.ts";

/** Where a word is said and how often, by position. `rarity` is BM25's, times the word's own weight. */
export type Hits = { counts: Map<number, number>; rarity: number; weight: number };

/** The part of an index that is searched: its first `count` episodes. */
export type Scope = { index: EpisodeIndex; count: number };

/** By position. `scores` are BM25, and `coverage` is the share of the words' rarity that is there at all. */
export type Matches = { scores: Float32Array; coverage: Float32Array; best: number };

const K1 = 1.2;
const B = 0.5;

const rarityOf = (holders: number, among: number): number =>
  Math.log(1 + Math.max(0, among - holders + 0.5) / (holders + 0.5));

export function findHits({ index, count }: Scope, terms: Iterable<string>, weight = 1): Hits {
  const counts = new Map<number, number>();
  for (const term of new Set(terms))
    for (const position of index.positionsWith(term))
      if (position < count) counts.set(position, (counts.get(position) ?? 0) + 1);
  return { counts, weight, rarity: weight * rarityOf(Math.max(1, counts.size), count) };
}

const saturate = (count: number, relativeLength: number): number =>
  (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));

function finish(scores: Float32Array, coverage: Float32Array): Matches {
  return { scores, coverage, best: scores.reduce((best, score) => Math.max(best, score), 1e-6) };
}

const totalRarity = (hits: Hits[]): number =>
  hits.reduce((sum, { counts, rarity }) => sum + (counts.size > 0 ? rarity : 0), 0);

/** Each episode read as one text with `reach` others on either side, within its sitting. */
export function matchWindows({ index, count }: Scope, hits: Hits[], reach: number): Matches {
  const [scores, coverage] = [new Float32Array(count), new Float32Array(count)];
  const usualLength = ((2 * reach + 1) * index.lengthOf({ first: 0, last: count - 1 })) / count;
  const total = totalRarity(hits);
  const around = (position: number): Span => {
    const { first = 0, last = 0 } = index.episodes[position]?.sitting ?? {};
    return { first: Math.max(first, position - reach), last: Math.min(last, count - 1, position + reach) };
  };
  for (const { counts, rarity } of hits) {
    const near = new Map<number, number>();
    for (const [position, times] of counts) {
      const { first, last } = around(position);
      for (let at = first; at <= last; at++) near.set(at, (near.get(at) ?? 0) + times);
    }
    for (const [at, times] of near) {
      scores[at] = (scores[at] ?? 0) + rarity * saturate(times, index.lengthOf(around(at)) / usualLength);
      coverage[at] = (coverage[at] ?? 0) + rarity / total;
    }
  }
  return finish(scores, coverage);
}

/** Each run, or each sitting, read as one text. All its episodes get its score. */
export function matchSpans(
  { index, count }: Scope,
  hits: Hits[],
  spanOf: (episode: IndexedEpisode) => Span,
): Matches {
  let spans = 0;
  for (let at = 0; at < count; spans++) at = spanOf(index.episodes[at] as IndexedEpisode).last + 1;
  const usualLength = index.lengthOf({ first: 0, last: count - 1 }) / spans;
  const total = totalRarity(hits);
  const found = new Map<Span, { score: number; covered: number }>();
  for (const { counts, rarity, weight } of hits) {
    const within = new Map<Span, number>();
    for (const [position, times] of counts) {
      const span = spanOf(index.episodes[position] as IndexedEpisode);
      within.set(span, (within.get(span) ?? 0) + times);
    }
    for (const [span, times] of within) {
      const { score, covered } = found.get(span) ?? { score: 0, covered: 0 };
      const match =
        weight * rarityOf(within.size, spans) * saturate(times, index.lengthOf(span) / usualLength);
      found.set(span, { score: score + match, covered: covered + rarity / total });
    }
  }
  const [scores, coverage] = [new Float32Array(count), new Float32Array(count)];
  for (const [{ first, last }, { score, covered }] of found) {
    scores.fill(score, first, last + 1);
    coverage.fill(covered, first, last + 1);
  }
  return finish(scores, coverage);
}
