// Fits the thread's three small models on the train files and rewrites their weights. It never opens a dev file.
// Usage: node bench/thread/fit.ts SIGNALS_FOLDER [VECTOR_CACHE_FILE]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { leaningCandidates } from "../../lib/memory/thread/leaning.ts";
import type { Logistic, Models } from "../../lib/memory/thread/logistic.ts";
import { plainMove } from "../../lib/memory/thread/moves.ts";
import { readTurn } from "../../lib/memory/thread/reading.ts";
import { meaningFeatures, wordFeatures } from "../../lib/memory/thread/shift.ts";
import { addedWords, countOutcomes, f1, isShift, readRows, textsOf } from "./data.ts";
import { episodeChats } from "./episodes.ts";
import { changesTopic, type Played, play, playRow } from "./play.ts";
import { type Example, fitLogistic } from "./regression.ts";
import { scoreFollowUps, scoreShifts } from "./scores.ts";
import { embedAll, NO_VECTORS, type Vectors } from "./vectors.ts";

const CREDIT = [
  "TREC CAsT 2019–2022 (MIT, © 2019 Jeffrey Dalton): Dalton, Xiong, Callan, Aliannejadi, Azzopardi, Owoicho, Trippas and Vakulenko, whose track wrote the topics and rewrites.",
  "TIAGE (MIT, © 2021 Huiyuan Xie): Xie, Liu, Xiong, Liu and Copestake (Findings of EMNLP 2021), and their annotators; dialogues from PersonaChat (Zhang and others, 2018).",
  "The model-labelled conversations of bench/thread/episodes.yaml.",
];

// The features depend on the topic so far, and so on the model: each round refits on what the last one did.
const ROUNDS = 3;
const EPISODE_WEIGHT = Number(process.env.EW ?? 1.5);
const SHIFT_THRESHOLD = Number(process.env.ST ?? 0.35);
const LEANING_THRESHOLD = Number(process.env.LT ?? 0.3);

const [folder, cacheFile] = process.argv.slice(2);
if (!folder) throw new Error("Give the folder that holds cast/ and tiage/.");
const cast = readRows(folder, "cast", "train");
const tiage = readRows(folder, "tiage", "train");
const chats = episodeChats();
const chatTexts = chats.flatMap(({ lines }) => lines.map(({ text }) => text));
const encoded = await embedAll([...textsOf(cast), ...textsOf(tiage), ...chatTexts], cacheFile);

function playChats(vectors: Vectors, models: Models): { played: Played; isSo: boolean }[] {
  return chats.flatMap(({ language, lines }) =>
    play(lines, language, vectors, models)
      .map((played, index) => ({ played, isSo: lines[index]?.isShift ?? false }))
      .filter(({ played }) => played.turn.role === "user" && played.before.topic),
  );
}

/** None for a message that the rules settle. */
function shiftExample({ before, turn, cosines }: Played, isSo: boolean, weight: number): Example[] {
  const reading = readTurn(turn);
  if (plainMove(before, reading, cosines)) return [];
  const features =
    meaningFeatures(before.workings, reading, cosines) ?? wordFeatures(before.workings, reading);
  return [{ features, isSo, weight }];
}

function fitShifts(vectors: Vectors, models: Models): Logistic {
  // A question whose rewrite adds words from earlier turns cannot have left the topic.
  const followUps = cast.filter((row) => addedWords(row, row.rewrite ?? "").length > 0);
  const examples = [
    ...tiage.flatMap((row) => shiftExample(playRow(row, vectors, models), isShift(row), 1)),
    ...followUps.flatMap((row) => shiftExample(playRow(row, vectors, models), false, 1)),
    ...playChats(vectors, models).flatMap(({ played, isSo }) => shiftExample(played, isSo, EPISODE_WEIGHT)),
  ];
  return fitLogistic(examples, SHIFT_THRESHOLD);
}

function fitLeaning(models: Models): Logistic {
  const examples = [NO_VECTORS, encoded].flatMap((vectors) =>
    cast.flatMap((row) => {
      const played = playRow(row, vectors, models);
      if (changesTopic(played)) return [];
      const wanted = addedWords(row, row.rewrite ?? "");
      return leaningCandidates(played.before, readTurn(played.turn)).flatMap(({ text, features }) =>
        addedWords(row, text).map((word) => ({ features, isSo: wanted.includes(word), weight: 0.5 })),
      );
    }),
  );
  return fitLogistic(examples, LEANING_THRESHOLD);
}

const NEVER: Logistic = { bias: 0, threshold: 1, weights: {} };
const WHEN_UNLINKED: Logistic = { bias: -1, threshold: 0.5, weights: { unlinked: 2 } };

let models: Models = { shiftByWords: WHEN_UNLINKED, shiftByMeaning: WHEN_UNLINKED, leaning: NEVER };
for (let round = 0; round < ROUNDS; round++) {
  models = {
    ...models,
    shiftByWords: fitShifts(NO_VECTORS, models),
    shiftByMeaning: fitShifts(encoded, models),
  };
}
models = { ...models, leaning: fitLeaning(models) };

for (const [name, vectors] of [
  ["encoder", encoded],
  ["words", NO_VECTORS],
] as const) {
  const episodes = playChats(vectors, models).map(({ played, isSo }) => ({
    said: changesTopic(played),
    isSo,
  }));
  const scores = {
    cast: scoreFollowUps(cast, vectors, models),
    tiage: scoreShifts(tiage, vectors, models),
    episodes: countOutcomes(episodes),
  };
  console.log(
    `F1 on the fitting rows, by ${name}:`,
    Object.entries(scores)
      .map(([set, counts]) => `${set} ${f1(counts).toFixed(3)}`)
      .join(", "),
  );
}
const file = join(import.meta.dirname, "../../lib/memory/thread/weights.json");
writeFileSync(
  file,
  `${JSON.stringify({ fittedBy: "bench/thread/fit.ts", credit: CREDIT, ...models }, null, 2)}\n`,
);
