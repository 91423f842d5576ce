import type { Analysers } from "../signals/analyser.ts";
import { type Draft, draftSchema } from "./draft.ts";
import { findFaults } from "./faults.ts";
import { MAX_PERSONA_BYTES } from "./limits.ts";
import { describedAsMinor } from "./minor/described-as-minor.ts";
import { inMegabytes, type Refuse } from "./refusal.ts";

const MISTAKES_NAMED = 3;

/** All that a user's persona must pass, however she arrives. `labels` are a card's own tags. */
export function checkDraft(
  input: unknown,
  analysers: Analysers,
  refuse: Refuse,
  labels: string[] = [],
): Draft {
  const parsed = draftSchema.safeParse(input);
  const mistakes = parsed.success
    ? findFaults(parsed.data, analysers)
    : parsed.error.issues.map(({ path, message }) => `${path.join(".") || "persona"}: ${message}`);
  if (!parsed.success || mistakes.length > 0)
    throw refuse("invalid", mistakes.slice(0, MISTAKES_NAMED).join("; "));
  // Saving counts exactly. This is ahead of the slow part.
  if (Buffer.byteLength(JSON.stringify([parsed.data, labels])) > MAX_PERSONA_BYTES)
    throw refuse("personaTooLarge", inMegabytes(MAX_PERSONA_BYTES));
  const quote = describedAsMinor(parsed.data, labels);
  if (quote) throw refuse("minor", quote);
  return parsed.data;
}
