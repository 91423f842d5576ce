import { onOneScale } from "../../lib/memory/thread/cosines.ts";
import { leaningCandidates } from "../../lib/memory/thread/leaning.ts";
import type { Logistic, Models } from "../../lib/memory/thread/logistic.ts";
import { plainMove } from "../../lib/memory/thread/moves.ts";
import { readTurn } from "../../lib/memory/thread/reading.ts";
import { meaningFeatures, wordFeatures } from "../../lib/memory/thread/shift-features.ts";
import { addedWords, isShift, type Row } from "./data.ts";
import type { Chat } from "./episodes.ts";
import { changesTopic, type Played, play, playRows } from "./play.ts";
import { type Example, fitLogistic } from "./regression.ts";
import { NO_VECTORS, type Vectors } from "./vectors.ts";

export type Sets = { cast: Row[]; tiage: Row[]; chats: Chat[] };

export type Thresholds = Record<keyof Models, number>;

// The features depend on the topic so far, and so on the model: each round refits on what the last one did.
const ROUNDS = 3;
const EPISODE_WEIGHT = 1.5;

const NEVER: Logistic = { bias: 0, threshold: 1, weights: {} };
const WHEN_UNLINKED: Logistic = { bias: -1, threshold: 0.5, weights: { unlinked: 2 } };

export function playChats(chats: Chat[], vectors: Vectors, models: Models): (Played & { isSo: boolean })[] {
  return chats.flatMap(({ language, lines }) =>
    play(lines, language, vectors, models)
      .map((played, index) => ({ ...played, isSo: lines[index]?.isShift ?? false }))
      .filter(({ turn, before }) => turn.role === "user" && before.topic),
  );
}

/** None for a message that the rules settle. */
function shiftExample({ before, turn, cosines: raw }: Played, isSo: boolean, weight: number): Example[] {
  const reading = readTurn(turn);
  const cosines = onOneScale(raw, turn.language);
  if (plainMove(before, reading, cosines)) return [];
  const features =
    meaningFeatures(before.workings, reading, cosines) ?? wordFeatures(before.workings, reading);
  return [{ features, isSo, weight }];
}

function shiftExamples({ cast, tiage, chats }: Sets, vectors: Vectors, models: Models): Example[] {
  // A question whose rewrite adds words from earlier turns cannot have left the topic.
  const followUps = cast.filter((row) => addedWords(row, row.rewrite ?? "").length > 0);
  return [
    ...playRows(tiage, vectors, models).flatMap((played) => shiftExample(played, isShift(played.row), 1)),
    ...playRows(followUps, vectors, models).flatMap((played) => shiftExample(played, false, 1)),
    ...playChats(chats, vectors, models).flatMap((played) =>
      shiftExample(played, played.isSo, EPISODE_WEIGHT),
    ),
  ];
}

function leaningExamples(cast: Row[], vectors: Vectors, models: Models): Example[] {
  return playRows(cast, vectors, models).flatMap((played) => {
    if (changesTopic(played)) return [];
    const { row, before, turn } = played;
    const wanted = addedWords(row, row.rewrite ?? "");
    return leaningCandidates(before, readTurn(turn)).flatMap(({ text, features }) =>
      addedWords(row, text).map((word) => ({ features, isSo: wanted.includes(word), weight: 0.5 })),
    );
  });
}

export function fitModels(sets: Sets, encoded: Vectors, thresholds: Thresholds): Models {
  let models: Models = { shiftByWords: WHEN_UNLINKED, shiftByMeaning: WHEN_UNLINKED, leaning: NEVER };
  for (let round = 0; round < ROUNDS; round++) {
    models = {
      ...models,
      shiftByWords: fitLogistic(shiftExamples(sets, NO_VECTORS, models), thresholds.shiftByWords),
      shiftByMeaning: fitLogistic(shiftExamples(sets, encoded, models), thresholds.shiftByMeaning),
    };
  }
  const examples = [NO_VECTORS, encoded].flatMap((vectors) => leaningExamples(sets.cast, vectors, models));
  return { ...models, leaning: fitLogistic(examples, thresholds.leaning) };
}
