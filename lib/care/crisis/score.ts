import { sigmoid } from "../../signals/heads/model.ts";
import { passagesToScore } from "../../signals/heads/score-text.ts";
import { breaksRules } from "../crisis.ts";
import { type Classifier, featuresOf, logitOf } from "./classifier.ts";
import { readSentences, type Sentence } from "./reading.ts";
import { withoutReassurance } from "./reassurance.ts";
import weights from "./weights.json" with { type: "json" };
import { unpackClassifier } from "./weights.ts";

/** Gives the pinned encoder's vector for each text, or null when it is away. */
export type Encode = (texts: string[]) => Promise<number[][] | null>;

/** A score from here up is a crisis. */
export const CRISIS_FROM = 0.5;

/** In a longer message, the rest drowns out one sentence. In a shorter one, the rest says what it means. */
const DROWNING_LENGTH = 100;
/** A sentence on its own has to be plainer, as a long message has many chances to be misread. */
const SENTENCE_DOUBT = 0.5;
/** Sad words add up over a passage, though no sentence of it is a crisis. So its doubt grows with its length. */
const PASSAGE_DOUBT = { fromLength: 120, perCharacter: 0.015, most: 2 };
/** A sentence that scores lower by its words is not worth the encoder's time. */
const SUSPECT_FROM = -3;
const MAX_SUSPECTS = 2;

let shipped: Classifier | undefined;

function shippedClassifier(): Classifier {
  shipped ??= unpackClassifier(weights);
  return shipped;
}

type Part = { text: string; sentences: Sentence[]; doubt: number };

function passagePart(text: string, whole: Omit<Part, "doubt">): Part {
  const { fromLength, perCharacter, most } = PASSAGE_DOUBT;
  const sentences = text === whole.text ? whole.sentences : readSentences(text);
  // One long sentence gets no second reading as a suspect.
  const excess = sentences.length > 1 ? Math.max(0, text.length - fromLength) : 0;
  return { text, sentences, doubt: Math.min(most, excess * perCharacter) };
}

function suspectsAmong(sentences: Sentence[], classifier: Classifier): Part[] {
  return sentences
    .map((sentence) => ({ sentence, logit: logitOf(classifier, featuresOf([sentence])) }))
    .filter(({ logit }) => logit >= SUSPECT_FROM)
    .sort((a, b) => b.logit - a.logit)
    .slice(0, MAX_SUSPECTS)
    .map(({ sentence }) => ({
      text: passagesToScore(sentence.text)[0] ?? sentence.text,
      sentences: [sentence],
      doubt: SENTENCE_DOUBT,
    }));
}

/** From 0 to 1. What the rules match scores 1, with no wait for the encoder. */
export async function scoreCrisis(
  message: string,
  encode: Encode,
  classifier = shippedClassifier(),
): Promise<number> {
  const text = withoutReassurance(message);
  const sentences = readSentences(text);
  if (breaksRules(sentences)) return 1;
  // The passages are those that the turn embeds anyway.
  const parts: Part[] = [
    ...passagesToScore(text).map((passage) => passagePart(passage, { text, sentences })),
    ...(text.length > DROWNING_LENGTH && sentences.length > 1 ? suspectsAmong(sentences, classifier) : []),
  ];
  if (parts.length === 0) return 0;
  const encoding = encode(parts.map((part) => part.text));
  // The words are read while the encoder works.
  const read = parts.map(({ sentences, doubt }) => ({ features: featuresOf(sentences), doubt }));
  const vectors = await encoding;
  return sigmoid(
    Math.max(...read.map(({ features, doubt }, at) => logitOf(classifier, features, vectors?.[at]) - doubt)),
  );
}
