import type { Cue } from "./crisis/language.ts";
import { around, cuesIn, readSentences, type Sentence } from "./crisis/reading.ts";

/** Each cue is a crisis beside any in its list, unless something everyday explains them. */
const TOGETHER: [Cue, Cue[]][] = [
  ["absence", ["preparation", "farewell", "decision", "burden", "despair"]],
  ["farewell", ["finality", "despair"]],
  ["finality", ["burden"]],
  ["preparation", ["despair", "burden", "relief"]],
  ["means", ["urge", "decision", "despair"]],
  ["place", ["urge", "despair"]],
  ["injury", ["punishment", "secrecy", "urge"]],
  ["starving", ["punishment"]],
];

function showsCrisis(sentence: Sentence, near: Set<Cue>): boolean {
  const { cues, hasSign, hasExaggerable } = sentence;
  const isMeantNow = near.has("return");
  const isDistant = (cues.has("past") || cues.has("fiction")) && !cues.has("present");
  if (isDistant && !isMeantNow) return false;
  if (hasSign) return true;
  if (hasExaggerable) return isMeantNow || !near.has("joke");
  if (near.has("everyday") || near.has("joke")) return false;
  return TOGETHER.some(([cue, others]) => cues.has(cue) && others.some((other) => near.has(other)));
}

export function breaksRules(sentences: Sentence[]): boolean {
  return sentences.some((sentence, at) => showsCrisis(sentence, cuesIn(around(sentences, at))));
}

/** The crisis check's rules alone, in either language. They need no model, and also run in the browser. */
export function isCrisis(text: string): boolean {
  return breaksRules(readSentences(text));
}
