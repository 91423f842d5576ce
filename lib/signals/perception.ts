import { onceEach } from "../config/once-each.ts";
import type { Locale } from "../i18n/locale.ts";
import { terms } from "../i18n/words.ts";
import { dot } from "./heads/model.ts";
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
const directionOf = onceEach(({ sketch }: Perception): Float32Array => {
  const direction = new Float32Array(new Int8Array(Buffer.from(sketch ?? "", "base64")));
  const length = Math.sqrt(dot(direction, direction));
  return direction.map((value) => value / length);
});

/** The cosine between two messages, or 0 when either was read without the encoder. */
export function likenessOfMeaning(one: Perception, other: Perception): number {
  return dot(directionOf(one), directionOf(other));
}

/** The share of their words that two messages have in common. */
export function likenessOfWords(one: Pick<Perception, "terms">, other: Pick<Perception, "terms">): number {
  const shared = one.terms.filter((term) => other.terms.includes(term)).length;
  return shared / Math.max(1, one.terms.length + other.terms.length - shared);
}
