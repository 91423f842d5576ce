import { RE2JS } from "re2js";

// A search costs about this times the length of the text. Patterns that people write have tens of steps.
const MAX_STEPS = 1000;
export const MAX_COMPILE_COST = 10_000;
const UNICODE_CLASS_COST = 250;
const SLASHED = /^\/(.+)\/([gimsuy]*)$/s;
const FLAGS: Record<string, number> = { i: RE2JS.CASE_INSENSITIVE, m: RE2JS.MULTILINE, s: RE2JS.DOTALL };

/** Only a key between slashes is one. SillyTavern sets V3's `use_regex` on every entry, so that says nothing. */
export const isPattern = (key: string): boolean => SLASHED.test(key.trim());

/** Roughly in steps, and read off the text: by the time that RE2 gives a size, it has written every repeat out. */
export function compileCost(key: string): number {
  let cost = key.length + UNICODE_CLASS_COST * (key.match(/\\p|-(?:\\[ux]|[\u0250-\uffff])/gi)?.length ?? 0);
  for (const [, group, least, most] of key.matchAll(/(\))?\{(\d+)(?:,(\d*))?\}/g)) {
    const times = Math.max(1, Number(least), Number(most || 0));
    cost = group ? cost * Math.min(times, MAX_STEPS) : cost + times;
  }
  return cost;
}

/** RE2 runs in linear time. Null for what it lacks (lookaround, back-references), and for a broken or huge pattern. */
export function compilePattern(key: string): RE2JS | null {
  if (compileCost(key) > MAX_COMPILE_COST) return null;
  const [, source = "", letters = ""] = SLASHED.exec(key.trim().normalize()) ?? [];
  const flags = [...letters].reduce((all, letter) => all | (FLAGS[letter] ?? 0), 0);
  try {
    const pattern = RE2JS.compile(RE2JS.translateRegExp(source), flags);
    return pattern.programSize() <= MAX_STEPS ? pattern : null;
  } catch {
    return null;
  }
}
