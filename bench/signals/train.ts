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
import { SHARED_FOLDER } from "./data.ts";
import { fitModel } from "./fit.ts";
import { crossValidate } from "./validate.ts";

const CREDIT = [
  "GoEmotions (CC BY 4.0): Demszky, Movshovitz-Attias, Ko, Cowen, Nemade and Ravi (Google Research, ACL 2020), and their raters.",
  "CL-Aff OffMyChest (CC BY 4.0): Jaidka, Singh, Lu, Chhaya and Ungar (AffCon at AAAI 2020), and five Mechanical Turk raters per sentence.",
  "TIAGE (MIT, © 2021 Huiyuan Xie): Xie, Liu, Xiong, Liu and Copestake (Findings of EMNLP 2021), and their annotators; dialogues from PersonaChat (Zhang and others, 2018).",
  "The model-written and model-labelled cases of bench/cases/signals/train.",
];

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
