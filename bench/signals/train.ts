// Fits the signal heads and rewrites their weights. It opens no dev file and no held-out case.
// Usage: npm run train:signals -- [SIGNALS_FOLDER] [--cache FILE] [--validate]
// The encoder has some 70,000 texts to read, so give it a `--cache` outside the repository.
// `--validate` writes nothing, and prints a cross-validation of every head.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packModel } from "../../lib/signals/heads/packing.ts";
import { embedAll } from "../thread/vectors.ts";
import { buildCorpus, readTrainingSets, spellingsOf } from "./corpus.ts";
import { CREDIT, SHARED_FOLDER } from "./data.ts";
import { fitModel } from "./fit.ts";
import { crossValidate } from "./validate.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { validate: { type: "boolean" }, cache: { type: "string" } },
});
const sets = readTrainingSets(positionals[0] ?? SHARED_FOLDER);
const corpus = buildCorpus(
  sets,
  await embedAll(Object.values(sets).flat().flatMap(spellingsOf), values.cache),
);

if (values.validate) {
  console.log("Cross-validated within the training rows, with the encoder");
  console.table(crossValidate(corpus, "byMeaning"));
  console.log("By words alone");
  console.table(crossValidate(corpus, "byWords"));
} else {
  const weights = { fittedBy: "bench/signals/train.ts", credit: CREDIT, ...packModel(fitModel(corpus)) };
  writeFileSync(
    join(import.meta.dirname, "../../lib/signals/heads/weights.json"),
    `${JSON.stringify(weights, null, 2)}\n`,
  );
}
