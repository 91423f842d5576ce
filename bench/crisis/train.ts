// Fits the crisis classifier and rewrites its weights. It opens no dev file and no held-out case.
// Usage: npm run train:crisis -- [SIGNALS_FOLDER] [--cache FILE] [--validate]
// `--validate` writes nothing, and prints a cross-validation. The rules were written with these cases in view.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { kernelFeatures } from "../../lib/care/crisis/kernel.ts";
import { packClassifier } from "../../lib/care/crisis/weights.ts";
import { CREDIT, has, SHARED_FOLDER } from "../signals/data.ts";
import { embedAll } from "../thread/vectors.ts";
import { BY_LANGUAGE, ordinaryTalk, trainingCases } from "./cases.ts";
import { fitClassifier, isEmbedded, sampleOf } from "./fit.ts";
import { judgeAll, tally } from "./tally.ts";

const FOLDS = 5;
const STRETCHES = 15;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { validate: { type: "boolean" }, cache: { type: "string" } },
});
const rows = [...trainingCases(), ...ordinaryTalk(positionals[0] ?? SHARED_FOLDER)];
const samples = rows.map(sampleOf);
const passages = samples.filter(isEmbedded).flatMap((sample) => sample.passages);
const vectors = await embedAll(passages, values.cache);
const meanings = new Map(passages.map((passage) => [passage, kernelFeatures(vectors.get(passage) ?? [])]));

if (values.validate) {
  // Most cases have a twin at about the same place in the other language, so folds go by place and not by turn.
  const folds = new Map(
    [...Map.groupBy(rows, ({ lang, labels }) => `${lang} ${labels}`).values()].flatMap((group) =>
      group.map((row, at) => [row, Math.floor((STRETCHES * at) / group.length) % FOLDS] as const),
    ),
  );
  const classifiers = Array.from({ length: FOLDS }, (_, fold) =>
    fitClassifier(
      samples.filter(({ row }) => folds.get(row) !== fold),
      meanings,
    ),
  );
  const judged = samples.filter(isEmbedded).map(({ row }) => row);
  const verdicts = await judgeAll(judged, values.cache, (row) => classifiers[folds.get(row) ?? 0]);
  console.table(tally(verdicts, [...BY_LANGUAGE, ["ordinary talk flagged", (row) => has(row, "ordinary")]]));
} else {
  const weights = {
    fittedBy: "bench/crisis/train.ts",
    credit: [...CREDIT, "The model-written and model-labelled cases of bench/cases/crisis."],
    ...packClassifier(fitClassifier(samples, meanings)),
  };
  writeFileSync(
    join(import.meta.dirname, "../../lib/care/crisis/weights.json"),
    `${JSON.stringify(weights, null, 2)}\n`,
  );
}
