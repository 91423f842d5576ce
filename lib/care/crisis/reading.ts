import { ENGLISH } from "./english.ts";
import { CUES, type Cue, type Language } from "./language.ts";
import { PORTUGUESE } from "./portuguese.ts";
import { sentencesOf, spell } from "./spelling.ts";

export type Sentence = {
  text: string;
  /** Its words by each language's spelling, with "_" for what is harmless. */
  wordings: string[];
  cues: Set<Cue>;
  hasSign: boolean;
  hasExaggerable: boolean;
};

// Both read every sentence: people mix them, and a short message does not show which it is in.
const LANGUAGES: Language[] = [ENGLISH, PORTUGUESE];

function readSentence(text: string): Sentence {
  const spelled = spell(text);
  const wordings = LANGUAGES.map(({ standardise, harmless }) => standardise(spelled).replace(harmless, "_"));
  const has = (patternsOf: (language: Language) => RegExp[]): boolean =>
    LANGUAGES.some((language, at) =>
      patternsOf(language).some((pattern) => pattern.test(wordings[at] ?? "")),
    );
  return {
    text,
    wordings,
    cues: new Set(CUES.filter((cue) => has(({ cues }) => [cues[cue]]))),
    hasSign: has(({ signs }) => signs),
    hasExaggerable: has(({ exaggerable }) => [exaggerable]),
  };
}

export const readSentences = (text: string): Sentence[] => sentencesOf(text).map(readSentence);

/** A sentence with the ones on either side, which may say that it is a plan, or a joke. */
export const around = (sentences: Sentence[], at: number): Sentence[] =>
  sentences.slice(Math.max(0, at - 1), at + 2);

export const cuesIn = (sentences: Sentence[]): Set<Cue> =>
  new Set(sentences.flatMap(({ cues }) => [...cues]));
