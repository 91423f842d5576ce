import { ENGLISH_HINTS } from "./english-hints.ts";
import { PORTUGUESE_HINTS } from "./portuguese-hints.ts";
import type { Sentence } from "./reading.ts";

/** Turns of phrase that are too loose to be rules. The classifier weighs them, so only the server loads them. */
const WORRYING = ["dying", "parting", "risk", "wounding", "another"] as const;
const CALMING = ["recovered", "denied", "explained", "subject", "overstated", "petty"] as const;

export type Hints = Record<(typeof WORRYING | typeof CALMING)[number], RegExp[]>;

/** In the order of a sentence's wordings. */
const HINTS = [ENGLISH_HINTS, PORTUGUESE_HINTS];

/** The kinds of hint that the sentences hold, and whether any is worrying or calming. */
export function hintsIn(sentences: Sentence[]): string[] {
  const among = (kinds: readonly (keyof Hints)[], any: string): string[] => {
    const found = kinds.filter((kind) =>
      sentences.some(({ wordings }) =>
        HINTS.some((hints, at) => hints[kind].some((pattern) => pattern.test(wordings[at] ?? ""))),
      ),
    );
    return found.length > 0 ? [any, ...found] : [];
  };
  return [...among(WORRYING, "worrying"), ...among(CALMING, "calming")];
}
