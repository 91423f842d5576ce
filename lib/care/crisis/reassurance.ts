// Whether a denial or a recovery can be believed depends on the whole message, which the rules do not see.
// Only the server loads this, so the browser's rules stay the more cautious.
import { ENGLISH } from "./english.ts";
import { ENGLISH_REASSURANCE } from "./english-reassurance.ts";
import { hintsIn } from "./hints.ts";
import type { Cue } from "./language.ts";
import { PORTUGUESE } from "./portuguese.ts";
import { PORTUGUESE_REASSURANCE } from "./portuguese-reassurance.ts";
import { cuesIn, readSentences } from "./reading.ts";
import { sentencesOf, spell } from "./spelling.ts";

export type Reassurance = {
  /** Harm that is plainly denied. */
  denial: RegExp;
  /** Harm in a past tense, or given up. It needs `longAgo` in its sentence and `goodNews` in the message. */
  bygone: RegExp;
  longAgo: RegExp;
  goodNews: RegExp;
  /** Anything that hedges, or points to the present. It sees "_" where the harm was. */
  doubt: RegExp;
  /** "Not only", which is lost once fillers are dropped. */
  understated: RegExp;
};

const LANGUAGES = [
  { standardise: ENGLISH.standardise, ...ENGLISH_REASSURANCE },
  { standardise: PORTUGUESE.standardise, ...PORTUGUESE_REASSURANCE },
];

// biome-ignore format: one list
const TROUBLING: Cue[] = [
  "absence", "preparation", "farewell", "finality", "decision", "burden", "despair", "means", "place", "urge",
  "starving", "punishment",
];

function isTroubling(text: string): boolean {
  const sentences = readSentences(text);
  const cues = cuesIn(sentences);
  return (
    sentences.some(({ hasSign, hasExaggerable }) => hasSign || hasExaggerable) ||
    TROUBLING.some((cue) => cues.has(cue)) ||
    hintsIn(sentences).includes("worrying")
  );
}

/**
 * The message less its denials and its long-past harm, for the rules, the words and the encoder alike.
 * If anything else in it gives cause for doubt, it comes back whole.
 */
export function withoutReassurance(text: string): string {
  const sentences = sentencesOf(text);
  const spelled = sentences.map(spell);
  for (const { standardise, denial, bygone, longAgo, goodNews, doubt, understated } of LANGUAGES) {
    const wordings = spelled.map(standardise);
    const isGlad = wordings.some((wording) => goodNews.test(wording));
    const blanked = wordings.map((wording) =>
      (isGlad && longAgo.test(wording) ? wording.replace(bygone, "_") : wording).replace(denial, "_"),
    );
    if (blanked.every((wording, at) => wording === wordings[at])) continue;
    if (doubt.test(blanked.join(" , ")) || spelled.some((words) => understated.test(words))) return text;
    const rest = blanked
      .map((wording, at) => (wording === wordings[at] ? sentences[at] : wording.replaceAll("_", "…")))
      .join("\n");
    return isTroubling(rest) ? text : rest;
  }
  return text;
}
