import {
  byHead,
  HEADS,
  type HeadName,
  type Model,
  type Network,
  type Unit,
} from "../../lib/signals/heads/model.ts";
import { type Corpus, DIMENSIONS, isOwn, type Sample } from "./corpus.ts";
import { type Drill, fitPerceptron } from "./perceptron.ts";
import { RECIPES } from "./recipes.ts";
import { type Example, fitRegression } from "./regression.ts";

export type Mode = "byMeaning" | "byWords";

/** The perceptron's part of each logit. The regression has the rest. */
const PERCEPTRON_SHARE = 0.4;
/** The project's own rows are few and heavy, so the perceptron meets each in several lighter steps. */
const OWN_REPEATS = 3;
const USUAL_RARITY = 6;

export function exampleOf({ set, row, share, input }: Sample, name: HeadName): Example | null {
  const lesson = RECIPES[name].lessons.find((one) => one.set === set);
  const target = lesson?.target(row) ?? null;
  if (!lesson || target === null) return null;
  return { input, target, weight: share * lesson.weight, isOffset: lesson.hasOwnOffset ?? false };
}

function regress({ samples, cues, rarity }: Corpus, name: HeadName, dimensions: number): Unit {
  const { positives, freedom } = RECIPES[name];
  const examples = samples
    .flatMap((sample) => exampleOf(sample, name) ?? [])
    .map((example) => ({ ...example, weight: example.weight * (1 + (positives - 1) * example.target) }));
  const features = rarity.map((idf, place) =>
    place < cues ? freedom.cues : freedom.words * (idf / USUAL_RARITY) ** 2,
  );
  return fitRegression(examples, { dimensions, vector: freedom.vector, features });
}

function drillsOf(sample: Sample): Drill[] {
  const repeats = isOwn(sample.set) ? OWN_REPEATS : 1;
  const answers = HEADS.map((name) => {
    const example = exampleOf(sample, name);
    return example && { ...example, weight: example.weight / repeats };
  });
  return Array.from({ length: repeats }, () => ({ input: sample.input, answers }));
}

/** Fits a regression for each head and one perceptron for all, apart, and averages their logits. */
export function fitNetwork(corpus: Corpus, mode: Mode): Network {
  const dimensions = mode === "byMeaning" ? DIMENSIONS : 0;
  const { hidden, outputs } = fitPerceptron(corpus.samples.flatMap(drillsOf), dimensions, corpus.cues);
  const heads = byHead((name) => {
    const { bias, vector, features } = regress(corpus, name, dimensions);
    const output = outputs[name];
    const rest = (weight: number): number => (1 - PERCEPTRON_SHARE) * weight;
    return {
      bias: rest(bias) + PERCEPTRON_SHARE * output.bias + RECIPES[name].shift[mode],
      vector: vector.map(rest),
      features: features.map(rest),
      hidden: output.weights.map((weight) => PERCEPTRON_SHARE * weight),
    };
  });
  return { hidden, heads };
}

export function fitModel(corpus: Corpus): Model {
  return {
    vocabulary: corpus.vocabulary,
    byMeaning: fitNetwork(corpus, "byMeaning"),
    byWords: fitNetwork(corpus, "byWords"),
  };
}
