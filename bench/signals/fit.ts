import { CUE_MARK, type Features, featuresOf, valuesOf } from "../../lib/signals/heads/features.ts";
import { byHead, type Head, type Input, inputOf, type Model } from "../../lib/signals/heads/model.ts";
import { passagesToScore } from "../../lib/signals/heads/score-text.ts";
import type { Vectors } from "../thread/vectors.ts";
import { type Row, readCases, readShared, withoutAccents } from "./data.ts";
import { RECIPES, type Recipe, type SetName, SHARED_SETS } from "./recipes.ts";
import { type Example, fitHead } from "./regression.ts";

export type Sets = Record<SetName, Row[]>;

/** A row in one of its spellings, which share its weight. */
export type Sample = { row: Row; share: number; input: Input };

export type Corpus = { vocabulary: Model["vocabulary"]; samples: Record<SetName, Sample[]> };

export type Mode = "byMeaning" | "byWords";

const DIMENSIONS = 384;
/** A feature is kept once it is in this many rows, where one of the project's own counts for several. */
const LEAST_ROWS = 24;
const OWN_ROW = 8;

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
  const counts = new Map<string, number>();
  const read = Object.entries(sets).map(([set, rows]): [string, [Row, Features][]] => [
    set,
    rows.map((row) => {
      const features = featuresOf(row.text);
      const count = SHARED_SETS.some((name) => name === set) ? 1 : OWN_ROW;
      for (const [name] of valuesOf(features)) counts.set(name, (counts.get(name) ?? 0) + count);
      return [row, features];
    }),
  ]);
  const names = [...counts].filter(([, count]) => count >= LEAST_ROWS).map(([name]) => name);
  const vocabulary = new Map(names.sort().map((name, place) => [name, place]));
  const samplesOf = ([row, features]: [Row, Features]): Sample[] =>
    spellingsOf(row).map((spelling, _, all) => {
      const vector = vectors.get(spelling);
      if (vector?.length !== DIMENSIONS)
        throw new Error(`No vector of the pinned encoder for "${spelling}".`);
      return { row, share: 1 / all.length, input: inputOf(vocabulary, features, new Float32Array(vector)) };
    });
  const samples = Object.fromEntries(read.map(([set, rows]) => [set, rows.flatMap(samplesOf)]));
  return { vocabulary, samples: samples as Corpus["samples"] };
}

export function fitRecipe({ vocabulary, samples }: Corpus, recipe: Recipe, mode: Mode): Head {
  const { lessons, positives, freedom, shift } = recipe;
  const examples = lessons.flatMap((lesson, index) =>
    samples[lesson.set].flatMap(({ row, share, input }): Example[] => {
      const target = lesson.target(row);
      if (target === null) return [];
      const weight = share * lesson.weight * (1 + (positives - 1) * target);
      return [{ input, target, weight, source: lesson.hasOwnOffset ? index + 1 : 0 }];
    }),
  );
  const head = fitHead(examples, {
    dimensions: mode === "byMeaning" ? DIMENSIONS : 0,
    vector: freedom.vector,
    features: Float32Array.from(vocabulary.keys(), (name) =>
      name.startsWith(CUE_MARK) ? freedom.cues : freedom.words,
    ),
  });
  return { ...head, bias: head.bias + shift[mode] };
}

export function fitModel(corpus: Corpus, recipes = RECIPES): Model {
  return {
    vocabulary: corpus.vocabulary,
    byMeaning: byHead((name) => fitRecipe(corpus, recipes[name], "byMeaning")),
    byWords: byHead((name) => fitRecipe(corpus, recipes[name], "byWords")),
  };
}
