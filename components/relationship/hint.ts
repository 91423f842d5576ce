// Only ways of paying attention. A persona may also count feeling or confiding, and nobody is asked for those.
const HINTS = ["empathy", "question", "picking-up", "substance"] as const;

/** One at most, so that the panel is never a list of chores. */
export function hintFor(helps: string[]): (typeof HINTS)[number] | undefined {
  return HINTS.find((hint) => helps.includes(hint));
}
