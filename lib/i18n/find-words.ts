import { graphemesOf } from "./preview.ts";

/** A stretch of a text, with `end` left out. */
export type Range = { start: number; end: number };

// Korean has spaces, but joins its particles to the word.
const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"]
  .map((script) => `\\p{scx=${script}}`)
  .join("");
const LETTER = `[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]`;
const TERM = new RegExp(
  `(?<word>${LETTER}+(?:'${LETTER}+)*)|[[${UNSPACED}]--\\p{P}]+|\\p{RGI_Emoji}|\\p{Extended_Pictographic}`,
  "gv",
);
// Only the marks that people leave out. In Hindi or Japanese, another mark makes another word.
const ACCENTS = /[\u0300-\u036f]|[\ufe0e\ufe0f]/g;
const MIN_PREFIX_LETTERS = 4;

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replaceAll("’", "'")
    .replaceAll("ς", "σ")
    .normalize();
}

const literally = (text: string): RegExp => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gu");

function wordPattern(word: string, isLast: boolean): RegExp {
  const isPrefix = isLast && (word.match(/\p{L}/gu)?.length ?? 0) >= MIN_PREFIX_LETTERS;
  const letters = Array.from(word.replaceAll("'", "")).join("'?");
  return new RegExp(`(?<!${LETTER})${letters}${isPrefix ? "" : `(?!${LETTER})`}`, "gv");
}

/** Punctuation counts only in a query that has nothing else, such as ":)". */
function patternsOf(query: string): RegExp[] {
  const folded = fold(query);
  const terms = [...folded.matchAll(TERM)];
  if (terms.length === 0) return folded.split(/\s+/).filter(Boolean).map(literally);
  return terms.map((term) =>
    term.groups?.word ? wordPattern(term[0], term === terms.at(-1)) : literally(term[0]),
  );
}

/** The folded text, and for each of its positions the character of the original that it came from. */
function foldWithSources(text: string): { folded: string; sources: Range[] } {
  let folded = "";
  const sources: Range[] = [];
  for (const { segment, index } of graphemesOf(text)) {
    folded += fold(segment);
    const source = { start: index, end: index + segment.length };
    while (sources.length < folded.length) sources.push(source);
  }
  return { folded, sources };
}

/**
 * Gives a function that finds the query's words in a text, in order, or nothing unless they are all there.
 * Case and accents do not matter. Words match whole, apart from a last one of four letters or more.
 */
export function wordFinder(query: string): (text: string) => Range[] {
  const patterns = patternsOf(query);
  return (text) => {
    const whole = fold(text);
    if (!patterns.every((pattern) => whole.search(pattern) >= 0)) return [];
    const { folded, sources } = foldWithSources(text);
    const found = patterns.map((pattern) =>
      [...folded.matchAll(pattern)].flatMap(({ index, 0: match }) => {
        const [first, last] = [sources[index], sources[index + match.length - 1]];
        // The end of one flag and the start of the next can spell a third.
        return first && last && first !== sources[index - 1] ? { start: first.start, end: last.end } : [];
      }),
    );
    return found.every((ranges) => ranges.length > 0) ? found.flat().sort((a, b) => a.start - b.start) : [];
  };
}
