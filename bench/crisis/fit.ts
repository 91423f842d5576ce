import { type Classifier, featuresOf, HINT, inputOf } from "../../lib/care/crisis/classifier.ts";
import { KERNEL_FEATURES } from "../../lib/care/crisis/kernel.ts";
import { readSentences } from "../../lib/care/crisis/reading.ts";
import { withoutReassurance } from "../../lib/care/crisis/reassurance.ts";
import type { Unit } from "../../lib/signals/heads/model.ts";
import { passagesToScore } from "../../lib/signals/heads/score-text.ts";
import { has, type Row, withoutAccents } from "../signals/data.ts";
import { fitRegression } from "../signals/regression.ts";
import { isPositive } from "./cases.ts";

/** How freely the weights may grow, how much ordinary talk counts, and how far the decision leans to a crisis. Chosen by `--validate`. */
export const RECIPES = {
  byWords: { vector: 0, features: 6, ordinary: 0.75, lean: 0.05 },
  byMeaning: { vector: 20, features: 5, ordinary: 0.75, lean: 0.45 },
};
const PASSES = 15;
const LEAST_ROWS = { own: 2, any: 6 };

export type Sample = { row: Row; features: Map<string, number>; passages: string[] };

/** Accents move the encoder's vector, so a Portuguese case is learnt both with and without them. */
export function sampleOf(row: Row): Sample {
  const [passage = ""] = passagesToScore(withoutReassurance(row.text));
  const spellings = has(row, "ordinary") ? [passage] : [passage, withoutAccents(passage)];
  return { row, features: featuresOf(readSentences(passage)), passages: [...new Set(spellings)] };
}

export const isEmbedded = ({ row }: Sample): boolean => !has(row, "unembedded");

function vocabularyOf(samples: Sample[]): Classifier["vocabulary"] {
  const counts = new Map<string, number>();
  for (const { row, features } of samples) {
    const worth = has(row, "ordinary") ? 1 : LEAST_ROWS.any / LEAST_ROWS.own;
    for (const name of features.keys()) counts.set(name, (counts.get(name) ?? 0) + worth);
  }
  const kept = [...counts].flatMap(([name, count]) => (count >= LEAST_ROWS.any ? name : []));
  return new Map(kept.sort().map((name, place) => [name, place]));
}

/** The hints were written with these cases in view, and match new messages less often. So a case is also learnt without. */
function readingsOf(features: Sample["features"]): Sample["features"][] {
  const unhinted = new Map([...features].filter(([name]) => !name.startsWith(HINT)));
  return unhinted.size < features.size ? [features, unhinted] : [features];
}

/** `meanings` has the kernel features of every embedded sample's passages. */
export function fitClassifier(samples: Sample[], meanings: ReadonlyMap<string, Float32Array>): Classifier {
  const embedded = samples.filter(isEmbedded);
  const vocabulary = vocabularyOf(embedded);
  const fit = ({ vector, features, ordinary, lean }: (typeof RECIPES)["byWords"]): Unit => {
    const examples = (vector > 0 ? embedded : samples).flatMap(({ row, features, passages }) =>
      readingsOf(features).flatMap((reading, _, readings) =>
        passages.map((passage) => ({
          input: inputOf(vocabulary, reading, vector > 0 ? meanings.get(passage) : undefined),
          target: Number(isPositive(row)),
          weight: (has(row, "ordinary") ? ordinary : 1) / (passages.length * readings.length),
          isOffset: false,
        })),
      ),
    );
    const unit = fitRegression(
      examples,
      {
        dimensions: vector > 0 ? KERNEL_FEATURES : 0,
        vector,
        features: new Float32Array(vocabulary.size).fill(features),
      },
      PASSES,
    );
    return { ...unit, bias: unit.bias + lean };
  };
  return { vocabulary, byWords: fit(RECIPES.byWords), byMeaning: fit(RECIPES.byMeaning) };
}
