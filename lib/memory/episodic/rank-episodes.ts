import type { Nearest } from "./nearest.ts";

/** What ranking knows of a message. `onlyAsks` marks one that is nothing but questions. */
export type Episode = {
  id: string;
  seq: number;
  byUser: boolean;
  endsInQuestion: boolean;
  onlyAsks: boolean;
  terms: number;
};

/** `answers` is the id of her question just before it, and `passage` the part nearest to the cue. */
export type RankedEpisode = Episode & { score: number; answers: string | null; passage: number | undefined };

export type RankingSignal = "meaning";

// Below both of these, a message has nothing to do with the cue.
const MIN_COSINE = 0.25;
const MIN_WORD_MATCH = 0.2;

const WORD_WEIGHT = 0.8;
// The encoder finds a short, empty message close to everything, and such a message is rarely the answer.
const LENGTH_PRIOR = 0.2;
const FULL_LENGTH_TERMS = 15;
// "Biscuit" says little without the "what's your dog called?" before it.
const ANSWER_SHARE = 0.8;
// A question resembles the next question more than its answer does, and holds nothing to remember.
const QUESTION_WEIGHT = 0.5;
// Her replies echo what she was told, and the user's own words are the better source.
const PERSONA_WEIGHT = 0.7;

/** Fuses words and meaning, best first. `wordScores` is by position in `episodes`. */
export function rankEpisodes(
  episodes: readonly Episode[],
  wordScores: Map<number, number>,
  nearest: Nearest,
): RankedEpisode[] {
  // Cosines mean little across queries, so each is placed between this query's mean and its best. The cue's
  // own message, and earlier askings of it, would always be the best and flatten the rest.
  const bestCosine = episodes.reduce(
    (best, episode) => (episode.onlyAsks ? best : Math.max(best, nearest.hits.get(episode.id)?.cosine ?? 0)),
    Math.max(MIN_COSINE, nearest.mean + 0.1),
  );

  const own = episodes.map((episode, position) => {
    const words = wordScores.get(position) ?? 0;
    const cosine = nearest.hits.get(episode.id)?.cosine ?? 0;
    if (words < MIN_WORD_MATCH && cosine < MIN_COSINE) return 0;
    const meaning = Math.min(1, Math.max(0, (cosine - nearest.mean) / (bestCosine - nearest.mean)));
    return (
      (WORD_WEIGHT * words + meaning ** 2) * (Math.min(episode.terms, FULL_LENGTH_TERMS) + 1) ** LENGTH_PRIOR
    );
  });

  return episodes
    .flatMap((episode, position) => {
      const previous = episodes[position - 1];
      const isAnswer = episode.byUser && previous?.endsInQuestion && !previous.byUser;
      const match = Math.max(own[position] ?? 0, isAnswer ? ANSWER_SHARE * (own[position - 1] ?? 0) : 0);
      const score = match * (episode.onlyAsks ? QUESTION_WEIGHT : 1) * (episode.byUser ? 1 : PERSONA_WEIGHT);
      return score > 0
        ? [
            {
              ...episode,
              score,
              answers: isAnswer ? previous.id : null,
              passage: nearest.hits.get(episode.id)?.passage,
            },
          ]
        : [];
    })
    .sort((a, b) => b.score - a.score || b.seq - a.seq);
}
