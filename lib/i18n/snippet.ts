import type { Range } from "./find-words.ts";
import { characterStart } from "./preview.ts";

export type Part = { text: string; isMatch: boolean };

const SNIPPET_LENGTH = 160;
// A list shows only a line or two of it, so the match comes early.
const LEAD = 30;
const LONGEST_WORD = 20;

/** At the next space if that is near, or else between two characters. */
function cutNear(text: string, index: number, limit: number): number {
  const space = text.slice(index, Math.min(limit, index + LONGEST_WORD)).search(/\s/);
  return space < 0 ? characterStart(text, index) : index + space;
}

/** About 160 characters around the first of `matches`, which are in order. "…" marks what is left out. */
export function snippetOf(text: string, matches: Range[]): Part[] {
  const first = matches[0]?.start ?? 0;
  const start = first <= LEAD + LONGEST_WORD ? 0 : cutNear(text, first - LEAD, first);
  const end = cutNear(text, Math.min(text.length, start + SNIPPET_LENGTH), text.length);
  const parts: Part[] = [];
  const add = (piece: string, isMatch: boolean): void => {
    const last = parts.at(-1);
    if (last?.isMatch === isMatch) last.text += piece;
    else if (piece) parts.push({ text: piece, isMatch });
  };

  if (start > 0) add("…", false);
  let at = start;
  for (const match of matches) {
    const [from, to] = [Math.max(at, match.start), Math.min(end, match.end)];
    if (from >= to) continue;
    add(text.slice(at, from), false);
    add(text.slice(from, to), true);
    at = to;
  }
  add(text.slice(at, end) + (end < text.length ? "…" : ""), false);
  return parts.map((part) => ({ ...part, text: part.text.replace(/\s+/g, " ") }));
}
