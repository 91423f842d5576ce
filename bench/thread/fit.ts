// Fits the thread's three small models on the train files and rewrites their weights. It never opens a dev file.
// Usage: node bench/thread/fit.ts SIGNALS_FOLDER [--cache FILE] [--validate]
// `--validate` writes nothing, and prints the cross-validation that the shift thresholds were chosen by.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readRows, textsOf } from "./data.ts";
import { trainingChats } from "./episodes.ts";
import { fitModels } from "./fitting.ts";
import { crossValidate } from "./validate.ts";
import { embedAll } from "./vectors.ts";

const CREDIT = [
  "TREC CAsT 2019–2022 (MIT, © 2019 Jeffrey Dalton): Dalton, Xiong, Callan, Aliannejadi, Azzopardi, Owoicho, Trippas and Vakulenko, whose track wrote the topics and rewrites.",
  "TIAGE (MIT, © 2021 Huiyuan Xie): Xie, Liu, Xiong, Liu and Copestake (Findings of EMNLP 2021), and their annotators; dialogues from PersonaChat (Zhang and others, 2018).",
  "The model-labelled conversations of bench/thread/episodes.yaml and chats.yaml.",
];

const THRESHOLDS = { shiftByWords: 0.25, shiftByMeaning: 0.25, leaning: 0.3 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { validate: { type: "boolean" }, cache: { type: "string" } },
});
const [folder] = positionals;
if (!folder) throw new Error("Give the folder that holds cast/ and tiage/.");
const sets = {
  cast: readRows(folder, "cast", "train"),
  tiage: readRows(folder, "tiage", "train"),
  chats: trainingChats(),
};
const chatTexts = sets.chats.flatMap(({ lines }) => lines.map(({ text }) => text));
const encoded = await embedAll([...textsOf(sets.cast), ...textsOf(sets.tiage), ...chatTexts], values.cache);

if (values.validate) {
  console.log("F1 by shift threshold, cross-validated by conversation within the train files");
  console.table(crossValidate(sets, encoded, THRESHOLDS));
} else {
  const weights = {
    fittedBy: "bench/thread/fit.ts",
    credit: CREDIT,
    ...fitModels(sets, encoded, THRESHOLDS),
  };
  writeFileSync(
    join(import.meta.dirname, "../../lib/memory/thread/weights.json"),
    `${JSON.stringify(weights, null, 2)}\n`,
  );
}
