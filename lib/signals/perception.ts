import type { Locale } from "../i18n/locale.ts";
import { terms } from "../i18n/words.ts";
import { LINK } from "./heads/passages.ts";
import { type Scores, scoreText } from "./heads/score-text.ts";

/** All that is read from a message's text alone. It is stored, so that an undo needs no encoder. */
export type Perception = {
  scores: Scores;
  /** Its distinct content words, stemmed. */
  terms: string[];
  /** Its first passage's vector at a byte a dimension, in base64. Null when the encoder was away. */
  sketch: string | null;
};

const MAX_TERMS = 100;

function sketchOf(vector: number[]): string {
  const scale = 127 / Math.max(...vector.map(Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale)).buffer).toString("base64");
}

/** They are stored for every message, and no rule tells thousandths apart. */
const rounded = (scores: Scores): Scores =>
  Object.fromEntries(
    Object.entries(scores).map(([name, score]) => [name, Number(score.toFixed(3))]),
  ) as Scores;

/** `vectors` are the pinned encoder's, for `passagesToScore(text)`. */
export function perceive(text: string, language: Locale, vectors: number[][] | null): Perception {
  return {
    scores: rounded(scoreText(text, vectors)),
    terms: [...new Set(terms(text.replace(LINK, " "), language))].slice(0, MAX_TERMS),
    sketch: vectors?.[0] ? sketchOf(vectors[0]) : null,
  };
}

// Each message is compared with many, so its sketch is unpacked once.
const directions = new WeakMap<Perception, Float32Array>();

function directionOf(perception: Perception): Float32Array {
  const known = directions.get(perception);
  if (known) return known;
  const bytes = new Int8Array(Buffer.from(perception.sketch ?? "", "base64"));
  const length = Math.hypot(...bytes);
  const direction = Float32Array.from(bytes, (value) => value / length);
  directions.set(perception, direction);
  return direction;
}

/** The cosine between two messages, or 0 when either was read without the encoder. */
export function likenessOfMeaning(one: Perception, other: Perception): number {
  const [a, b] = [directionOf(one), directionOf(other)];
  let dot = 0;
  for (let at = 0; at < a.length; at++) dot += (a[at] ?? 0) * (b[at] ?? 0);
  return dot;
}

/** The share of their words that two messages have in common. */
export function likenessOfWords(one: Pick<Perception, "terms">, other: Pick<Perception, "terms">): number {
  const shared = one.terms.filter((term) => other.terms.includes(term)).length;
  return shared / Math.max(1, one.terms.length + other.terms.length - shared);
}
