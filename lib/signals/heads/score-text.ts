import { splitSentences } from "../../i18n/sentences.ts";
import { isAimedElsewhere } from "./aim.ts";
import { featuresOf } from "./features.ts";
import { byHead, EMOTIONS, type HeadName, inputOf, logitsOf, type Model, sigmoid } from "./model.ts";
import { unpackModel } from "./packing.ts";
import { forEncoder, passagesOf } from "./passages.ts";
import weights from "./weights.json" with { type: "json" };

export { EMOTIONS };

/** Each from 0 to 1. For vulnerability, support, trust, disrespect, pressure and crisis, 0.5 and above means yes. */
export type Scores = Record<HeadName | "intensity", number>;

/** In a longer passage, the rest drowns out one sentence. In a shorter one, the rest may say that it is a joke. */
const DROWNING_LENGTH = 120;
/** A sentence on its own has to be plainer, as a long message has many chances to be misread. */
const SENTENCE_DOUBT = 1;
const AIMED_ELSEWHERE = 0.2;
const EMPHASES = ["exclamation", "marks", "capitals", "stretched", "degree.strong", "swear"];
const UNSTRESSED = 0.8;

let shipped: Model | undefined;

function shippedModel(): Model {
  shipped ??= unpackModel(weights);
  return shipped;
}

/** What to embed for `scoreText`: all of a message, or the start and the end of a long one. */
export function passagesToScore(text: string): string[] {
  return passagesOf(text).map(forEncoder);
}

function worstSentence(passage: string, { vocabulary, byWords }: Model): number {
  const { sentences, rest } = splitSentences(passage);
  const logits = [...sentences, rest].map(
    (sentence) => logitsOf(byWords, inputOf(vocabulary, featuresOf(sentence), [])).disrespect,
  );
  return sigmoid(Math.max(...logits) - SENTENCE_DOUBT);
}

function scorePassage(passage: string, vector: number[] | undefined, model: Model): Scores {
  const network = vector ? model.byMeaning : model.byWords;
  const dimensions = network.heads.joy.vector.length;
  if (vector && vector.length !== dimensions)
    throw new Error(
      `The signal heads read vectors of ${dimensions} dimensions, and got one of ${vector.length}.`,
    );
  const features = featuresOf(passage);
  const logits = logitsOf(network, inputOf(model.vocabulary, features, vector ?? []));
  const scores = byHead((name) => sigmoid(logits[name]));
  if (passage.length > DROWNING_LENGTH)
    scores.disrespect = Math.max(scores.disrespect, worstSentence(passage, model));
  if (isAimedElsewhere(passage)) scores.disrespect *= AIMED_ELSEWHERE;
  // The strongest emotion, and more of it for up to two kinds of emphasis.
  const stress = Math.min(1, EMPHASES.filter((cue) => features.cues.has(cue)).length / 2);
  const strongest = Math.max(...EMOTIONS.map((emotion) => scores[emotion]));
  return { ...scores, intensity: strongest * (UNSTRESSED + (1 - UNSTRESSED) * stress) };
}

/**
 * `vectors` has the pinned encoder's vector for each of `passagesToScore(text)`. With null, words alone decide.
 * A message scores as its highest passage does, and an empty one scores 0.
 */
export function scoreText(text: string, vectors: number[][] | null, model = shippedModel()): Scores {
  const passages = passagesOf(text).map((passage, at) => scorePassage(passage, vectors?.[at], model));
  const highest = (name: keyof Scores): number => Math.max(0, ...passages.map((scores) => scores[name]));
  return { ...byHead(highest), intensity: highest("intensity") };
}
