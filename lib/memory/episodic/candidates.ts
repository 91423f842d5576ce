import type { IndexedEpisode } from "./episode-index.ts";
import { askedBefore, type Evidence, timeMatch } from "./evidence.ts";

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

function ownMatches({ kin, fullMatch, cosines, meaning }: Evidence): Float32Array {
  return kin.scores.map((score, at) => {
    const words = score / fullMatch;
    if (words < MIN_WORD_MATCH && (cosines[at] ?? 0) < MIN_COSINE) return 0;
    return 0.6 * Math.min(1, words) + 0.6 * (meaning[at] ?? 0) * (cosines[at] ?? 0);
  });
}

/** A cheap first ranking of everything that is related, or near something that is. Best first. */
export function findCandidates(evidence: Evidence): Candidate[] {
  const { index, count, question, kin, window, sitting, meaning } = evidence;
  const matches = ownMatches(evidence);
  const own = (at: number): number => (kin.scores[at] ?? 0) / kin.best + (meaning[at] ?? 0) ** 2;
  const found: (Candidate & { rough: number })[] = [];
  for (let position = 0; position < count; position++) {
    const episode = index.episodes[position] as IndexedEpisode;
    const isOnDate = timeMatch(question, episode.at) !== null;
    let match = Math.max(matches[position] ?? 0, isOnDate ? DATE_MATCH : 0);
    const asked = askedBefore(evidence, episode) ?? -1;
    // One word is a lookup, and a message that merely stands near it would be a wrong result.
    const { first, last } = question.words.length > 1 ? episode.sitting : episode.run;
    for (let at = Math.max(first, position - REACH); at <= Math.min(last, position + REACH); at++)
      match = Math.max(match, NEIGHBOUR_SHARE * (matches[at] ?? 0));
    if (position - asked <= REACH) match = Math.max(match, NEIGHBOUR_SHARE * (matches[asked] ?? 0));
    if (match === 0) continue;
    const context =
      0.8 * own(asked) +
      0.2 * (own(position - 1) + own(position + 1)) +
      (0.5 * (window.scores[position] ?? 0)) / window.best +
      (0.4 * (sitting.scores[position] ?? 0)) / sitting.best;
    const rough =
      (own(position) + context + Number(isOnDate)) *
      (question.subject?.wrote(episode) ? 2 : 1) *
      (1 + Math.min(episode.terms.length, 30)) ** 0.2;
    found.push({ position, episode, match, isRelated: (matches[position] ?? 0) > 0, rough });
  }
  return found.sort((a, b) => b.rough - a.rough || b.position - a.position).slice(0, CANDIDATES);
}
