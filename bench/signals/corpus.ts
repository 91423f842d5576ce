import { CUE_MARK, type Features, featuresOf, valuesOf } from "../../lib/signals/heads/features.ts";
import { type Input, inputOf, type Model } from "../../lib/signals/heads/model.ts";
import { passagesOf } from "../../lib/signals/heads/passages.ts";
import { passagesToScore } from "../../lib/signals/heads/score-text.ts";
import type { Vectors } from "../thread/vectors.ts";
import { type Row, readCases, readShared, withoutAccents } from "./data.ts";
import { type SetName, SHARED_SETS } from "./recipes.ts";

export type Sets = Record<SetName, Row[]>;

/** A row in one of its spellings, which share its weight. */
export type Sample = { set: SetName; row: Row; share: number; input: Input };

/** `cues` counts the vocabulary's cues, and `rarity` is each feature's inverse document frequency. */
export type Corpus = {
  vocabulary: Model["vocabulary"];
  cues: number;
  rarity: Float32Array;
  samples: Sample[];
};

export const DIMENSIONS = 384;
/** A feature is kept once it is in this many rows, where one of the project's own counts for several. */
const LEAST_ROWS = 28;
const OWN_ROW = 10;

export const isOwn = (set: SetName): boolean => !SHARED_SETS.some((name) => name === set);

export function readTrainingSets(folder: string): Sets {
  const shared = (set: string): Row[] => {
    const rows = readShared(folder, set, "train");
    if (rows.length === 0) throw new Error(`Training needs ${set}/train.jsonl, which is not in ${folder}.`);
    return rows;
  };
  return {
    goemotions: shared("goemotions"),
    offmychest: shared("offmychest"),
    tiage: shared("tiage"),
    emotion: readCases("train", "emotion"),
    stance: readCases("train", "stance"),
    crisis: readCases("train", "crisis"),
  };
}

/** Accents move the encoder's vector, so Portuguese is learnt both with and without them. */
export function spellingsOf({ lang, text }: Row): string[] {
  const spellings = new Set(lang === "pt" ? [text, withoutAccents(text)] : [text]);
  return [...spellings].flatMap((spelling) => passagesToScore(spelling).slice(0, 1));
}

export function buildCorpus(sets: Sets, vectors: Vectors): Corpus {
  const read = Object.entries(sets).flatMap(([set, rows]) =>
    rows.map((row): [SetName, Row, Features] => [
      set as SetName,
      row,
      featuresOf(passagesOf(row.text)[0] ?? ""),
    ]),
  );
  const counts = new Map<string, { rows: number; weighted: number }>();
  for (const [set, , features] of read) {
    for (const [name] of valuesOf(features)) {
      const { rows, weighted } = counts.get(name) ?? { rows: 0, weighted: 0 };
      counts.set(name, { rows: rows + 1, weighted: weighted + (isOwn(set) ? OWN_ROW : 1) });
    }
  }
  const kept = [...counts]
    .filter(([, { weighted }]) => weighted >= LEAST_ROWS)
    .map(([name]) => name)
    .sort();
  const cues = kept.filter((name) => name.startsWith(CUE_MARK));
  const names = [...cues, ...kept.filter((name) => !name.startsWith(CUE_MARK))];
  const vocabulary = new Map(names.map((name, place) => [name, place]));
  const samples = read.flatMap(([set, row, features]) =>
    spellingsOf(row).map((spelling, _, all): Sample => {
      const vector = vectors.get(spelling);
      if (vector?.length !== DIMENSIONS)
        throw new Error(`No vector of the pinned encoder for "${spelling}".`);
      return { set, row, share: 1 / all.length, input: inputOf(vocabulary, features, vector) };
    }),
  );
  const rarity = Float32Array.from(names, (name) => Math.log(read.length / (counts.get(name)?.rows ?? 1)));
  return { vocabulary, cues: cues.length, rarity, samples };
}
