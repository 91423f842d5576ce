import { type Input, sumOf, type Unit } from "../../signals/heads/model.ts";
import { breaksRules } from "../crisis.ts";
import { hintsIn } from "./hints.ts";
import { kernelFeatures } from "./kernel.ts";
import { cuesIn, type Sentence } from "./reading.ts";
import { themesOf } from "./themes.ts";

/** Two logistic regressions over one vocabulary. A sum of zero or more is a crisis. */
export type Classifier = { vocabulary: ReadonlyMap<string, number>; byWords: Unit; byMeaning: Unit };

/** What the name of a hint's feature starts with. */
export const HINT = "!";

const STEM_LENGTH = 6;
/** The two err on different messages, so words keep a say when the encoder is there. */
const WORDS_SHARE = 0.35;

function wordFeatures({ wordings }: Sentence): string[] {
  const lists = wordings.map((wording) => wording.split(" "));
  // A figure of speech in one language is still there, word for word, in the other's wording.
  const blanked = lists.filter((words) => words.includes("_"));
  return (blanked.length > 0 ? blanked : lists).flatMap((words) => {
    const stems = words.map((word) => word.slice(0, STEM_LENGTH));
    return [...stems, ...[...stems, "$"].map((stem, at) => `${stems[at - 1] ?? "^"} ${stem}`)];
  });
}

const pairsOf = (names: string[]): string[] =>
  names.flatMap((name, at) => names.slice(at + 1).map((other) => `${name}+${other}`));

/** Themes in twos and threes as they follow each other, and in twos with one skipped. */
const runsOf = (themes: string[]): string[] =>
  themes.flatMap((theme, at) => {
    const [next, third] = themes.slice(at + 1, at + 3);
    if (!next) return [];
    return third
      ? [`${theme}>${next}`, `${theme}>${third}`, `${theme}>${next}>${third}`]
      : `${theme}>${next}`;
  });

/** Words and pairs of words, and the cues, hints and themes, alone and together, which both languages share. */
export function featuresOf(sentences: Sentence[]): Map<string, number> {
  const words = new Set(sentences.flatMap(wordFeatures));
  const cues: string[] = [...cuesIn(sentences)].sort();
  // What breaks a rule never gets here, but in training. With a feature to mark those cases, the plainest of
  // all would teach nothing about their words.
  if (sentences.some(({ hasSign, hasExaggerable }) => hasSign || hasExaggerable) && !breaksRules(sentences))
    cues.push("excused");
  const hints = hintsIn(sentences);
  const sequences = sentences.map(themesOf);
  const themes = [...new Set(sequences.flat())].sort();
  const runs = new Set(sequences.flatMap(runsOf));
  return new Map([
    ...[...words].map((word) => [word, (words.size + 8) ** -0.5] as const),
    ...cues.map((cue) => [`#${cue}`, 0.3] as const),
    ...pairsOf(cues).map((pair) => [`#${pair}`, 0.3 / Math.sqrt(cues.length)] as const),
    ...[...hints, ...pairsOf(hints)].map((hint) => [HINT + hint, 0.25] as const),
    ...themes.map((theme) => [`@${theme}`, 0.6 * (themes.length + 4) ** -0.5] as const),
    ...pairsOf(themes).map((pair) => [`&${pair}`, 1 / (themes.length + 3)] as const),
    ...[...runs].map((run) => [`%${run}`, 0.7 * (runs.size + 8) ** -0.5] as const),
  ]);
}

export function inputOf(
  vocabulary: Classifier["vocabulary"],
  features: Map<string, number>,
  vector: Float32Array = new Float32Array(),
): Input {
  const known = [...features].filter(([name]) => vocabulary.has(name));
  return {
    vector,
    places: known.map(([name]) => vocabulary.get(name) ?? 0),
    values: known.map(([, value]) => value),
  };
}

/** `vector` is the pinned encoder's, for the sentences that the features are of, together. */
export function logitOf(classifier: Classifier, features: Map<string, number>, vector?: number[]): number {
  const input = inputOf(classifier.vocabulary, features, vector && kernelFeatures(vector));
  const byWords = sumOf(classifier.byWords, input);
  return vector ? WORDS_SHARE * byWords + (1 - WORDS_SHARE) * sumOf(classifier.byMeaning, input) : byWords;
}
