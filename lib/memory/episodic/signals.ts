import type { Candidate } from "./candidates.ts";
import { type Evidence, timeMatch } from "./evidence.ts";
import { firstHitFrom, type Matches } from "./matches.ts";

/** What a signal may look at: the question's evidence, and one candidate. */
type Sight = Pick<Candidate, "position" | "episode"> & { evidence: Evidence };

type Signal = (sight: Sight) => number | boolean;

/** Reading past an array's end is slow, and -1 is the position of what is not there. */
const valueAt = (values: Float32Array, at: number): number =>
  at >= 0 && at < values.length ? (values[at] ?? 0) : 0;
const share = ({ scores, best }: Matches, at: number): number => valueAt(scores, at) / best;
const upTo = (value: number, full: number): number => Math.log1p(Math.min(value, full)) / Math.log1p(full);

/** The position so many messages away, if it is in the same sitting. */
function beside({ position, episode: { sitting } }: Sight, step: number): number {
  const at = position + step;
  return at >= sitting.first && at <= sitting.last ? at : -1;
}

const wordsAt = (sight: Sight, step: number): number => share(sight.evidence.alike, beside(sight, step));
const meaningAt = (sight: Sight, step: number): number =>
  valueAt(sight.evidence.meaning, beside(sight, step)) ** 2;
const LOOK_BACK = 30;
const NEARBY = [-4, -3, -2, -1, 1, 2, 3, 4];

function hasPhrase({ evidence: { words, own }, position, episode: { terms } }: Sight): boolean {
  if (own.scores[position] === 0) return false;
  const places = terms.map((term) => words.findIndex(({ stems }) => stems.includes(term)));
  return places.some((place, at) => place > 0 && places[at - 1] === place - 1);
}

/** The share of the question's words that it brings up: news is told once, and talked over after. */
function bringsUp({ evidence: { words }, position, episode }: Sight): number {
  const total = words.reduce((sum, { rarity }) => sum + rarity, 1e-6);
  const start = Math.max(episode.sitting.first, position - LOOK_BACK);
  return words.reduce(
    (sum, word) => sum + (firstHitFrom(word, start) === position ? word.rarity / total : 0),
    0,
  );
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
    meaningAsked: ({ evidence, episode }) => valueAt(evidence.meaning, episode.asked) ** 2,
    meaningBefore: (sight) => meaningAt(sight, -1),
    meaningNearby: (sight) => NEARBY.reduce((best, step) => Math.max(best, meaningAt(sight, step)), 0),
  },
  questionAnswered: {
    wordsAsked: ({ evidence, episode }) => share(evidence.kin, episode.asked),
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
export function readSignals(evidence: Evidence, { position, episode }: Candidate): number[] {
  const sight = { position, episode, evidence };
  return ALL.map(([, signal]) => Number(signal(sight)));
}
