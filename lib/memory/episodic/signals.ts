import type { Candidate } from "./candidates.ts";
import { askedBefore, type Evidence, timeMatch } from "./evidence.ts";
import type { Matches } from "./matches.ts";

/** What a signal may look at: the question's evidence, and one candidate. */
type Sight = Candidate & { evidence: Evidence };

type Signal = (sight: Sight) => number | boolean;

const share = ({ scores, best }: Matches, at: number | null): number => (scores[at ?? -1] ?? 0) / best;
const upTo = (value: number, full: number): number => Math.log1p(Math.min(value, full)) / Math.log1p(full);

/** The position so many messages away, if it is in the same sitting. */
function beside({ position, episode: { sitting } }: Sight, step: number): number {
  const at = position + step;
  return at >= sitting.first && at <= sitting.last ? at : -1;
}

const wordsAt = (sight: Sight, step: number): number => share(sight.evidence.alike, beside(sight, step));
const meaningAt = (sight: Sight, step: number): number =>
  (sight.evidence.meaning[beside(sight, step)] ?? 0) ** 2;
const asked = ({ evidence, episode }: Sight): number => askedBefore(evidence, episode) ?? -1;
const LOOK_BACK = 30;
const NEARBY = [-4, -3, -2, -1, 1, 2, 3, 4];

function hasPhrase({ evidence: { words }, episode: { terms } }: Sight): boolean {
  const places = terms.map((term) => words.findIndex(({ stems }) => stems.includes(term)));
  return places.some((place, at) => place > 0 && places[at - 1] === place - 1);
}

/** The share of the question's words that it brings up: news is told once, and talked over after. */
function bringsUp({ evidence: { words }, position, episode }: Sight): number {
  const total = words.reduce((sum, { rarity }) => sum + rarity, 1e-6);
  const isFirst = (counts: Map<number, number>): boolean => {
    for (let at = Math.max(episode.sitting.first, position - LOOK_BACK); at < position; at++)
      if (counts.has(at)) return false;
    return counts.has(position);
  };
  return words.reduce((sum, { counts, rarity }) => sum + (isFirst(counts) ? rarity / total : 0), 0);
}

/** By the group that `npm run bench:recall -- --ablate` leaves out together. More of each is better. */
export const SIGNALS = {
  words: {
    words: ({ evidence, position }) => share(evidence.own, position),
    phrase: hasPhrase,
  },
  relatedWords: {
    kinWords: ({ evidence, position }) => share(evidence.kin, position),
    kinCoverage: ({ evidence, position }) => evidence.kin.coverage[position] ?? 0,
  },
  meaning: {
    meaning: ({ evidence, position }) => evidence.meaning[position] ?? 0,
    // The less of the question any message has in its words, the more meaning has to decide.
    meaningAlone: (sight) => meaningAt(sight, 0) * (1 - sight.evidence.wordFit),
    cosine: ({ evidence, position }) => evidence.cosines[position] ?? 0,
    meaningAsked: (sight) => (sight.evidence.meaning[asked(sight)] ?? 0) ** 2,
    meaningBefore: (sight) => meaningAt(sight, -1),
    meaningNearby: (sight) => Math.max(...NEARBY.map((step) => meaningAt(sight, step))),
  },
  questionAnswered: {
    wordsAsked: (sight) => share(sight.evidence.kin, asked(sight)),
  },
  neighbours: {
    wordsBefore: (sight) => wordsAt(sight, -1),
    wordsTwoBefore: (sight) => wordsAt(sight, -2),
    run: ({ evidence, position }) => share(evidence.run, position),
    window: ({ evidence, position }) => share(evidence.window, position) * evidence.wordFit,
  },
  sitting: {
    sitting: ({ evidence, position }) => share(evidence.sitting, position),
    sittingCoverage: ({ evidence, position }) => evidence.sitting.coverage[position] ?? 0,
  },
  news: {
    bringsUp,
    newWords: ({ episode }) => upTo(episode.newTerms, 10),
  },
  speaker: {
    bySubject: ({ evidence: { question }, episode }) =>
      question.subject
        ? (question.subject.wrote(episode) ? 1 : -1) * (question.subject.isGuess ? 0.5 : 1)
        : 0,
  },
  date: {
    onDate: ({ evidence, episode }) => timeMatch(evidence.question, episode.at) === "within",
    soonAfterDate: ({ evidence, episode }) => timeMatch(evidence.question, episode.at) === "soon after",
  },
  kindOfAnswer: {
    timeAsked: ({ evidence, episode }) => evidence.question.asks.when && episode.hasTime,
    numberAsked: ({ evidence, episode }) => evidence.question.asks.number && episode.hasNumber,
    nameAsked: ({ evidence, episode }) => evidence.question.asks.name && episode.hasName,
  },
  form: {
    length: ({ episode }) => upTo(episode.terms.length, 40),
    asksNothing: ({ episode }) => !episode.asks,
    tellsSomething: ({ episode }) => !episode.onlyAsks,
    hasTime: ({ episode }) => episode.hasTime,
    hasName: ({ episode }) => episode.hasName,
  },
} satisfies Record<string, Record<string, Signal>>;

const ALL: [string, Signal][] = Object.values(SIGNALS).flatMap((group) => Object.entries(group));

export const SIGNAL_NAMES: readonly string[] = ALL.map(([name]) => name);

/** In the order of `SIGNAL_NAMES`. */
export function readSignals(evidence: Evidence, candidate: Candidate): number[] {
  const sight = { ...candidate, evidence };
  return ALL.map(([, signal]) => Number(signal(sight)));
}
