import { highest } from "../highest.ts";
import type { IndexedEpisode } from "./episode-index.ts";
import { type Evidence, timeMatch } from "./evidence.ts";

/**
 * `match` says how much it, or what was said around it, has to do with the question: about 1 is a lot.
 * `isRelated` is whether it would be found without its context.
 */
export type Candidate = { position: number; episode: IndexedEpisode; match: number; isRelated: boolean };

// Below both of these, a message has nothing to do with the question.
const MIN_COSINE = 0.25;
const MIN_WORD_MATCH = 0.2;
const CANDIDATES = 150;
const REACH = 3;
const NEIGHBOUR_SHARE = 0.7;
const DATE_MATCH = 0.5;
const LONG_TERMS = 30;
const LENGTH_PRIOR = Float64Array.from({ length: LONG_TERMS + 1 }, (_, terms) => (1 + terms) ** 0.2);

/** By position: the match of each message alone, and the best that it has with a share of its neighbours'. */
function findMatches(evidence: Evidence): { alone: Float32Array; near: Float32Array } {
  const { index, count, question, kin, fullMatch, cosines, meaning } = evidence;
  const [alone, near] = [new Float32Array(count), new Float32Array(count)];
  for (let position = 0; position < count; position++) {
    const words = (kin.scores[position] ?? 0) / fullMatch;
    const cosine = cosines[position] ?? 0;
    if (words < MIN_WORD_MATCH && cosine < MIN_COSINE) continue;
    const match = 0.6 * Math.min(1, words) + 0.6 * (meaning[position] ?? 0) * cosine;
    alone[position] = match;
    const episode = index.episodes[position] as IndexedEpisode;
    // One word is a lookup, and a message that merely stands near it would be a wrong result.
    const { first, last } = question.words.length > 1 ? episode.sitting : episode.run;
    const end = Math.min(count - 1, position + REACH);
    for (let at = Math.max(first, position - REACH); at <= end; at++)
      if (at <= last || index.episodes[at]?.asked === position)
        near[at] = Math.max(near[at] ?? 0, at === position ? match : NEIGHBOUR_SHARE * match);
  }
  return { alone, near };
}

/** A cheap first ranking of everything that is related, or near something that is. Best first. */
export function findCandidates(evidence: Evidence): Candidate[] {
  const { index, count, question, kin, window, sitting, meaning } = evidence;
  const { alone, near } = findMatches(evidence);
  const own = (at: number): number =>
    at >= 0 && at < count ? (kin.scores[at] ?? 0) / kin.best + (meaning[at] ?? 0) * (meaning[at] ?? 0) : 0;
  const namesDate = question.period.length > 0;
  const rough = new Float64Array(count).fill(Number.NEGATIVE_INFINITY);
  for (let position = 0; position < count; position++) {
    const episode = index.episodes[position] as IndexedEpisode;
    const isOnDate = namesDate && timeMatch(question, episode.at) !== null;
    if (isOnDate) near[position] = Math.max(near[position] ?? 0, DATE_MATCH);
    if (near[position] === 0) continue;
    const context =
      0.8 * own(episode.asked) +
      0.2 * (own(position - 1) + own(position + 1)) +
      (0.5 * (window.scores[position] ?? 0)) / window.best +
      (0.4 * (sitting.scores[position] ?? 0)) / sitting.best;
    rough[position] =
      (own(position) + context + Number(isOnDate)) *
      (question.subject?.wrote(episode) ? 2 : 1) *
      (LENGTH_PRIOR[Math.min(index.lengthOf(position, position), LONG_TERMS)] ?? 1);
  }
  return highest(rough, CANDIDATES).map((position) => ({
    position,
    episode: index.episodes[position] as IndexedEpisode,
    match: near[position] ?? 0,
    isRelated: (alone[position] ?? 0) > 0,
  }));
}
