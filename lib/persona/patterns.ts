import { RE2JS } from "re2js";

// A search costs about this times the length of the text. Patterns that people write have tens of steps.
const MAX_STEPS = 1000;
const SLASHED = /^\/(.+)\/([gimsuy]*)$/s;
const FLAGS: Record<string, number> = { i: RE2JS.CASE_INSENSITIVE, m: RE2JS.MULTILINE, s: RE2JS.DOTALL };

/** Only a key between slashes is one. SillyTavern sets V3's `use_regex` on every entry, so that says nothing. */
export const isPattern = (key: string): boolean => SLASHED.test(key.trim());

/** RE2 runs in linear time. Null for what it lacks (lookaround, back-references), and for a broken or huge pattern. */
export function compilePattern(key: string): RE2JS | null {
  const [, source = "", letters = ""] = SLASHED.exec(key.trim().normalize()) ?? [];
  const flags = [...letters].reduce((all, letter) => all | (FLAGS[letter] ?? 0), 0);
  try {
    const pattern = RE2JS.compile(RE2JS.translateRegExp(source), flags);
    return pattern.programSize() <= MAX_STEPS ? pattern : null;
  } catch {
    return null;
  }
}
