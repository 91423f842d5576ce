import type { EpisodeIndex, IndexedEpisode, Span } from "./episode-index.ts";

/** Where a word is said, ascending, and how often in each place. `rarity` is BM25's, times the word's own weight. */
export type Hits = { positions: number[]; times: number[]; rarity: number; weight: number };

/** The part of an index that is searched: its first `count` episodes. */
export type Scope = { index: EpisodeIndex; count: number };

/** By position. `scores` are BM25, and `coverage` is the share of the words' rarity that is there at all. */
export type Matches = { scores: Float32Array; coverage: Float32Array; best: number };

const K1 = 1.2;
const B = 0.5;
const NO_MATCH = 1e-6;

const rarityOf = (holders: number, among: number): number =>
  Math.log(1 + Math.max(0, among - holders + 0.5) / (holders + 0.5));

function saidAt(index: EpisodeIndex, terms: Iterable<string>): Iterable<number> {
  const lists = [...new Set(terms)]
    .map((term) => index.positionsWith(term))
    .filter(({ length }) => length > 0);
  return lists.length > 1 ? new Int32Array(([] as number[]).concat(...lists)).sort() : (lists[0] ?? []);
}

export function findHits({ index, count }: Scope, terms: Iterable<string>, weight = 1): Hits {
  const positions: number[] = [];
  const times: number[] = [];
  let last = -1;
  for (const position of saidAt(index, terms)) {
    if (position >= count) break;
    if (position === last) times.push((times.pop() ?? 0) + 1);
    else {
      positions.push(position);
      times.push(1);
    }
    last = position;
  }
  return { positions, times, weight, rarity: weight * rarityOf(Math.max(1, positions.length), count) };
}

/** The first position from `start` on at which the word is said. */
export function firstHitFrom({ positions }: Hits, start: number): number | undefined {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((positions[middle] ?? 0) < start) low = middle + 1;
    else high = middle;
  }
  return positions[low];
}

const saturate = (count: number, relativeLength: number): number =>
  (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));

const totalRarity = (hits: Hits[]): number =>
  hits.reduce((sum, { positions, rarity }) => sum + (positions.length > 0 ? rarity : 0), 0);

/** Each episode read as one text with `reach` others on either side, within its sitting. */
export function matchWindows({ index, count }: Scope, hits: Hits[], reach: number): Matches {
  const [scores, coverage] = [new Float32Array(count), new Float32Array(count)];
  const usualLength = ((2 * reach + 1) * index.lengthOf(0, count - 1)) / count;
  const total = totalRarity(hits);
  let best = NO_MATCH;
  for (const { positions, times, rarity } of hits) {
    // A window slides over the hits, and holds those from `left` up to `right`.
    let [at, left, right, within] = [0, 0, 0, 0];
    for (const position of positions) {
      const { sitting } = index.episodes[position] as IndexedEpisode;
      const end = Math.min(sitting.last, count - 1);
      for (at = Math.max(at, sitting.first, position - reach); at <= Math.min(end, position + reach); at++) {
        const first = Math.max(sitting.first, at - reach);
        const last = Math.min(end, at + reach);
        while (right < positions.length && (positions[right] ?? 0) <= last) within += times[right++] ?? 0;
        while ((positions[left] ?? 0) < first) within -= times[left++] ?? 0;
        scores[at] = (scores[at] ?? 0) + rarity * saturate(within, index.lengthOf(first, last) / usualLength);
        coverage[at] = (coverage[at] ?? 0) + rarity / total;
        best = Math.max(best, scores[at] ?? 0);
      }
    }
  }
  return { scores, coverage, best };
}

/** Each run, or each sitting, read as one text. All its episodes get its score. */
export function matchSpans({ index, count }: Scope, hits: Hits[], kind: "run" | "sitting"): Matches {
  const [scores, coverage] = [new Float32Array(count), new Float32Array(count)];
  const spanAt = (position: number): Span => (index.episodes[position] as IndexedEpisode)[kind];
  const spans = count > 0 ? spanAt(count - 1).ordinal + 1 : 0;
  const usualLength = index.lengthOf(0, count - 1) / spans;
  const total = totalRarity(hits);
  const found: Span[] = [];
  for (const { positions, times, rarity, weight } of hits) {
    const holders: { span: Span; times: number }[] = [];
    for (let at = 0; at < positions.length; at++) {
      const span = spanAt(positions[at] ?? 0);
      const latest = holders.at(-1);
      if (latest?.span === span) latest.times += times[at] ?? 0;
      else holders.push({ span, times: times[at] ?? 0 });
    }
    const spanRarity = weight * rarityOf(holders.length, spans);
    for (const { span, times } of holders) {
      // Added up in the span's first place, and spread over it at the end.
      const { first, last } = span;
      if (coverage[first] === 0) found.push(span);
      scores[first] =
        (scores[first] ?? 0) + spanRarity * saturate(times, index.lengthOf(first, last) / usualLength);
      coverage[first] = (coverage[first] ?? 0) + rarity / total;
    }
  }
  let best = NO_MATCH;
  for (const { first, last } of found) {
    best = Math.max(best, scores[first] ?? 0);
    if (last === first) continue;
    scores.fill(scores[first] ?? 0, first, last + 1);
    coverage.fill(coverage[first] ?? 0, first, last + 1);
  }
  return { scores, coverage, best };
}
