import { type Input, sumOf, type Unit } from "../../signals/heads/model.ts";
import { kernelFeatures } from "./kernel.ts";
import { cuesIn, type Sentence } from "./reading.ts";

/** Two logistic regressions over one vocabulary. A sum of zero or more is a crisis. */
export type Classifier = { vocabulary: ReadonlyMap<string, number>; byWords: Unit; byMeaning: Unit };

const STEM_LENGTH = 6;

function wordFeatures({ wordings }: Sentence): string[] {
  const lists = wordings.map((wording) => wording.split(" "));
  // A figure of speech in one language is still there, word for word, in the other's wording.
  const blanked = lists.filter((words) => words.includes("_"));
  return (blanked.length > 0 ? blanked : lists).flatMap((words) => {
    const stems = words.map((word) => word.slice(0, STEM_LENGTH));
    return [...stems, ...[...stems, "$"].map((stem, at) => `${stems[at - 1] ?? "^"} ${stem}`)];
  });
}

/** Words and pairs of words, and the cues and pairs of cues, which both languages share. */
export function featuresOf(sentences: Sentence[]): Map<string, number> {
  const words = new Set(sentences.flatMap(wordFeatures));
  const cues: string[] = [...cuesIn(sentences)].sort();
  if (sentences.some(({ hasSign }) => hasSign)) cues.push("sign");
  if (sentences.some(({ hasExaggerable }) => hasExaggerable)) cues.push("exaggerable");
  const pairs = cues.flatMap((cue, at) => cues.slice(at + 1).map((other) => `${cue}+${other}`));
  return new Map([
    ...[...words].map((word) => [word, (words.size + 8) ** -0.5] as const),
    ...cues.map((cue) => [`#${cue}`, 0.3] as const),
    ...pairs.map((pair) => [`#${pair}`, 0.3 / Math.sqrt(cues.length)] as const),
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

/** `vector` is the pinned encoder's, for these sentences together. */
export function logitOf(classifier: Classifier, sentences: Sentence[], vector?: number[]): number {
  const input = inputOf(classifier.vocabulary, featuresOf(sentences), vector && kernelFeatures(vector));
  return sumOf(vector ? classifier.byMeaning : classifier.byWords, input);
}
