import { HEADS, type HeadName, logitOf, sigmoid } from "../../lib/signals/heads/model.ts";
import type { Row } from "./data.ts";
import { type Corpus, fitRecipe, type Mode, type Sample } from "./fit.ts";
import { auc, pearson } from "./metrics.ts";
import { RECIPES, type Recipe, type SetName } from "./recipes.ts";

const FOLDS = 4;

export type Guess = { set: SetName; row: Row; target: number; score: number };

/** A row's spellings stay in one fold. */
function foldsOf(samples: Sample[]): number[] {
  let rows = 0;
  return samples.map(({ row }, at) => (row === samples[at - 1]?.row ? rows : ++rows) % FOLDS);
}

/** Every training row's score from a head that was fitted without it. */
export function guessOutOfFold(corpus: Corpus, recipe: Recipe, mode: Mode): Guess[] {
  const folded = Object.entries(corpus.samples).map(([set, samples]) => ({
    set,
    samples,
    folds: foldsOf(samples),
  }));
  const part = (isIn: (fold: number) => boolean): Corpus["samples"] =>
    Object.fromEntries(
      folded.map(({ set, samples, folds }) => [set, samples.filter((_, at) => isIn(folds[at] ?? 0))]),
    ) as Corpus["samples"];
  return Array.from({ length: FOLDS }).flatMap((_, held) => {
    const head = fitRecipe({ ...corpus, samples: part((fold) => fold !== held) }, recipe, mode);
    const samples = part((fold) => fold === held);
    return recipe.lessons.flatMap(({ set, target: targetOf }) =>
      samples[set].flatMap(({ row, input }) => {
        const target = targetOf(row);
        return target === null ? [] : [{ set, row, target, score: sigmoid(logitOf(head, input)) }];
      }),
    );
  });
}

function describe(name: HeadName, guesses: Guess[]): string {
  const outcomes = guesses.map(({ score, target }) => ({ score, isSo: target >= 0.5 }));
  const flagged = (isSo: boolean): string => {
    const some = outcomes.filter((outcome) => outcome.isSo === isSo);
    return `${some.filter(({ score }) => score >= 0.5).length}/${some.length}`;
  };
  if (!outcomes.some(({ isSo }) => isSo)) return `false ${flagged(false)}`;
  const area = `AUC ${auc(outcomes).toFixed(3)}`;
  if (name !== "disclosure") return `${area}, found ${flagged(true)}, false ${flagged(false)}`;
  const r = pearson(
    guesses.map(({ score }) => score),
    guesses.map(({ target }) => target),
  );
  return `${area}, r ${r.toFixed(3)}`;
}

export function crossValidate(corpus: Corpus, mode: Mode): Record<string, string> {
  return Object.fromEntries(
    HEADS.flatMap((name) => {
      const guesses = guessOutOfFold(corpus, RECIPES[name], mode);
      const groups = Map.groupBy(guesses, ({ set, row }) => `${name} on ${set}, ${row.lang}`);
      return [...groups].map(([title, some]) => [title, describe(name, some)]);
    }),
  );
}
