import { DAY } from "../../config/clock.ts";
import type { Nearest } from "../nearest.ts";
import { findHits, type Hits, type Matches, matchSpans, matchWindows, type Scope } from "./matches.ts";
import type { Question, QuestionWord } from "./question.ts";

/** All that one question finds in one conversation, by position, before anything is weighed. */
export type Evidence = Scope & {
  question: Question;
  words: (QuestionWord & Hits)[];
  /** The BM25 score of a message that has the question's few rarest words. */
  fullMatch: number;
  /** How much of the question the best message has in its own words, from 0 to 1. */
  wordFit: number;
  own: Matches;
  /** With alike words counted as the word itself, and then with its kin too. */
  alike: Matches;
  kin: Matches;
  run: Matches;
  window: Matches;
  sitting: Matches;
  cosines: Float32Array;
  /** The cosines, with this question's mean at 0 and its best at 1. */
  meaning: Float32Array;
};

export const NEAREST_COUNT = 200;

// A letter has hundreds of words, and its rarest say what it is about.
const MAX_WORDS = 24;
const FULL_MATCH_WORDS = 3;
const WINDOW_REACH = 6;
const MIN_BEST_COSINE = 0.25;
// People tell of a day for about a week.
const TOLD_WITHIN = 7 * DAY;

function readMeaning(
  { index, count }: Scope,
  { hits, mean }: Nearest,
): Pick<Evidence, "cosines" | "meaning"> {
  const cosines = new Float32Array(count);
  const positions: number[] = [];
  let best = Math.max(MIN_BEST_COSINE, mean + 0.1);
  for (const [id, { cosine }] of hits) {
    const position = index.positionOf(id) ?? count;
    if (position >= count) continue;
    cosines[position] = cosine;
    positions.push(position);
    // Earlier askings of the same question would always be the best, and flatten the rest.
    if (!index.episodes[position]?.onlyAsks) best = Math.max(best, cosine);
  }
  const meaning = new Float32Array(count);
  for (const at of positions)
    meaning[at] = Math.min(1, Math.max(0, ((cosines[at] ?? 0) - mean) / (best - mean)));
  return { cosines, meaning };
}

export function gatherEvidence(scope: Scope, question: Question, nearest: Nearest): Evidence {
  const all = question.words.map((word) => ({ ...word, ...findHits(scope, word.stems, word.weight) }));
  const byRarity = all.toSorted(
    (a, b) => Math.sign(b.positions.length) - Math.sign(a.positions.length) || b.rarity - a.rarity,
  );
  const kept = new Set(byRarity.slice(0, MAX_WORDS));
  const words = all.filter((word) => kept.has(word));
  const alikeTerms = ({ stems }: QuestionWord): string[] =>
    stems.flatMap((term) => [term, ...scope.index.alike(term)]);
  const alike = words.map((word) => findHits(scope, alikeTerms(word), word.weight));
  const kin = words.map((word) => findHits(scope, [...alikeTerms(word), ...word.kin], word.weight));
  const own = matchWindows(scope, words, 0);
  const fullMatch = words
    .map(({ rarity }) => rarity)
    .sort((a, b) => b - a)
    .slice(0, FULL_MATCH_WORDS)
    .reduce((sum, rarity) => sum + rarity, 1e-6);
  return {
    ...scope,
    question,
    words,
    fullMatch,
    wordFit: Math.min(1, own.best / fullMatch),
    own,
    alike: matchWindows(scope, alike, 0),
    kin: matchWindows(scope, kin, 0),
    run: matchSpans(scope, alike, "run"),
    window: matchWindows(scope, kin, WINDOW_REACH),
    sitting: matchSpans(scope, alike, "sitting"),
    ...readMeaning(scope, nearest),
  };
}

export function timeMatch({ period }: Question, at: number): "within" | "soon after" | null {
  let match: "soon after" | null = null;
  for (const { start, end } of period) {
    if (at >= start && at < end) return "within";
    if (at >= end && at < end + TOLD_WITHIN) match = "soon after";
  }
  return match;
}
