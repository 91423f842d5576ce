import type { Nearest } from "../nearest.ts";
import type { Candidate } from "./candidates.ts";
import type { Episode } from "./episode.ts";
import type { Evidence } from "./evidence.ts";
import { readSignals, SIGNAL_NAMES } from "./signals.ts";
import { ageing } from "./strength.ts";
import FITTED from "./weights.json" with { type: "json" };

/** `answers` is the id of her question just before its burst, and `passage` the part nearest to the cue. */
export type RankedEpisode = Pick<Episode, "id" | "seq"> & {
  score: number;
  isRelated: boolean;
  /** Its id, among those of the messages that they sent just before and after it. */
  burst: string[];
  answers: string | null;
  passage: number | undefined;
};

export type Circumstances = { nearest: Nearest; now: Date; importanceOf(id: string): number };

const WEIGHTS = SIGNAL_NAMES.map((name) => (FITTED as Record<string, number>)[name] ?? 0);
// A message this far behind the best in log odds scores a third of it.
const SPREAD = 3.5;
const BURST_REACH = 2;

/** Best first. The best one's score says how well the cue matched at all, and the others' fall off from it. */
export function rankEpisodes(
  evidence: Evidence,
  candidates: Candidate[],
  { nearest, now, importanceOf }: Circumstances,
  limit = candidates.length,
): RankedEpisode[] {
  const weighed = candidates
    .map((candidate) => {
      const { id, at, uses } = candidate.episode;
      const worn = ageing({ age: now.getTime() - at, uses, importance: importanceOf(id) });
      const signals = readSignals(evidence, candidate);
      return {
        candidate,
        odds: signals.reduce((sum, value, place) => sum + value * (WEIGHTS[place] ?? 0), worn),
      };
    })
    .sort((a, b) => b.odds - a.odds || b.candidate.position - a.candidate.position)
    .slice(0, limit);
  const bestMatch = Math.max(...candidates.map(({ match }) => match));
  return weighed.map(({ candidate: { episode, position, isRelated }, odds }) => {
    const isTheirs = episode.role === "user";
    const reach = isTheirs ? BURST_REACH : 0;
    const first = Math.max(episode.run.first, position - reach);
    const last = Math.min(episode.run.last, evidence.count - 1, position + reach);
    // Further into a burst, they have moved on from her question.
    const asked = isTheirs && first === episode.run.first ? episode.asked : -1;
    return {
      id: episode.id,
      seq: episode.seq,
      isRelated,
      score: bestMatch * Math.exp((odds - (weighed[0]?.odds ?? 0)) / SPREAD),
      burst: evidence.index.episodes.slice(first, last + 1).map(({ id }) => id),
      answers: asked < 0 ? null : (evidence.index.episodes[asked]?.id ?? null),
      passage: nearest.hits.get(episode.id)?.passage,
    };
  });
}
