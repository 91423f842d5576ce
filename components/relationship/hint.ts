// Only attention and practice. A persona may also count feeling or confiding, and nobody is asked for those.
const HINTS = ["practice", "inquiry", "empathy", "question", "picking-up", "substance"] as const;

/** One at most, so that the panel is never a list of chores. */
export function hintFor(helps: string[]): (typeof HINTS)[number] | undefined {
  return HINTS.find((hint) => helps.includes(hint));
}
