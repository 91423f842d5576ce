import type { Analysers } from "../signals/analyser.ts";
import { type Draft, draftSchema } from "./draft.ts";
import { findFaults } from "./faults.ts";
import { describedAsMinor } from "./minor/described-as-minor.ts";
import type { Refuse } from "./refusal.ts";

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
  const quote = describedAsMinor(parsed.data, labels);
  if (quote) throw refuse("minor", quote);
  return parsed.data;
}
