import { HEADS, type HeadName, logitsOf, sigmoid } from "../../lib/signals/heads/model.ts";
import type { Corpus, Sample } from "./corpus.ts";
import { exampleOf, fitNetwork, type Mode } from "./fit.ts";
import { auc, pearson } from "./metrics.ts";

const FOLDS = 4;

type Guess = { target: number; score: number };

/** Every training row's logits from a network that was fitted without it. A row's spellings share a fold. */
function guessOutOfFold(corpus: Corpus, mode: Mode): [Sample, Record<HeadName, number>][] {
  const rows = [...new Set(corpus.samples.map(({ row }) => row))];
  const folds = new Map(rows.map((row, at) => [row, at % FOLDS]));
  return Array.from({ length: FOLDS }).flatMap((_, held) => {
    const isHeld = ({ row }: Sample): boolean => folds.get(row) === held;
    const network = fitNetwork(
      { ...corpus, samples: corpus.samples.filter((sample) => !isHeld(sample)) },
      mode,
    );
    return corpus.samples
      .filter(isHeld)
      .map((sample): [Sample, Record<HeadName, number>] => [sample, logitsOf(network, sample.input)]);
  });
}

function describe(name: HeadName, guesses: Guess[]): string {
  const outcomes = guesses.map(({ score, target }) => ({ score, isSo: target >= 0.5 }));
  const flagged = (isSo: boolean): string => {
    const some = outcomes.filter((outcome) => outcome.isSo === isSo);
    return `${some.filter(({ score }) => score >= 0.5).length}/${some.length}`;
  };
  if (!outcomes.some(({ isSo }) => isSo)) return `false ${flagged(false)}`;
  if (outcomes.every(({ isSo }) => isSo)) return `found ${flagged(true)}`;
  const area = `AUC ${auc(outcomes).toFixed(3)}`;
  if (name !== "disclosure") return `${area}, found ${flagged(true)}, false ${flagged(false)}`;
  const r = pearson(
    guesses.map(({ score }) => score),
    guesses.map(({ target }) => target),
  );
  return `${area}, r ${r.toFixed(3)}`;
}

export function crossValidate(corpus: Corpus, mode: Mode): Record<string, string> {
  const guessed = guessOutOfFold(corpus, mode);
  return Object.fromEntries(
    HEADS.flatMap((name) => {
      const guesses = guessed.flatMap(([sample, logits]) => {
        const example = exampleOf(sample, name);
        const title = `${name} on ${sample.set}, ${sample.row.lang}`;
        return example ? [{ title, target: example.target, score: sigmoid(logits[name]) }] : [];
      });
      return [...Map.groupBy(guesses, ({ title }) => title)].map(([title, some]) => [
        title,
        describe(name, some),
      ]);
    }),
  );
}
