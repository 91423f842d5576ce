import { closeMarks } from "./close-marks.ts";
import { readSpans, type Span } from "./spans.ts";

export type Item = { number?: number; blocks: Block[] };
export type Block =
  | { type: "paragraph"; spans: Span[] }
  | { type: "code"; language: string; text: string }
  | { type: "quote"; blocks: Block[] }
  | { type: "list"; items: Item[] };

/** Past any of these a text is shown as typed, since the parser may read to the end again at each mark. */
export const MAX_MARKS = 600;
export const MAX_LINKS = 40;
export const MAX_LINES = 600;
const MAX_DEPTH = 4;

// Stricter than Markdown, which finds a quote in ">_<" and a list in "1990. what a year".
const FENCE = /^(`{3,})([^`]*)$/;
const QUOTE = /^> +\S/;
const ITEM = /^(?:[-*]|([1-9]\d?)\.) +(?=\S)/;

/** `isOpen`: more may be written after the last line. */
type Place = { lines: string[]; depth: number; isOpen: boolean };
type Found = { block: Block; end: number } | null;

function firstFrom(lines: string[], start: number, isIt: (line: string) => boolean): number {
  let index = start;
  while (index < lines.length && !isIt(lines[index] ?? "")) index++;
  return index;
}

function inner(place: Place, lines: string[], end: number): Block[] {
  return blocksOf({ lines, depth: place.depth + 1, isOpen: place.isOpen && end === place.lines.length });
}

function codeAt({ lines }: Place, start: number): Found {
  const [, fence, language = ""] = FENCE.exec(lines[start] ?? "") ?? [];
  if (!fence) return null;
  const end = firstFrom(lines, start + 1, (line) => line.trim() === fence);
  const text = lines.slice(start + 1, end).join("\n");
  return { block: { type: "code", language: language.trim(), text }, end: end + 1 };
}

function quoteAt(place: Place, start: number): Found {
  const { lines } = place;
  if (!QUOTE.test(lines[start] ?? "")) return null;
  const end = firstFrom(lines, start, (line) => line !== ">" && !line.startsWith("> "));
  const quoted = lines.slice(start, end).map((line) => line.slice(2));
  return { block: { type: "quote", blocks: inner(place, quoted, end) }, end };
}

function listAt(place: Place, start: number): Found {
  const { lines, depth, isOpen } = place;
  const found: { number?: number; lines: string[]; end: number }[] = [];
  let end = start;
  for (;;) {
    const [marker, digits] = ITEM.exec(lines[end] ?? "") ?? [];
    if (!marker || (found[0] && Boolean(found[0].number) !== Boolean(digits))) break;
    const first = end;
    end = firstFrom(lines, first + 1, (line) => /^ ?\S/.test(line));
    const rest = lines.slice(first + 1, end);
    const indent = Math.min(...rest.map((line) => line.search(/\S/)).filter((width) => width >= 0));
    const own = [lines[first]?.slice(marker.length) ?? "", ...rest.map((line) => line.slice(indent))];
    found.push({ number: digits ? Number(digits) : undefined, lines: own, end });
  }
  // One line alone is more often a dash or a minus, unless the next is on its way.
  const least = depth > 0 || (isOpen && end === lines.length) ? 1 : 2;
  if (found.length < least) return null;
  const items = found.map((item) => ({ number: item.number, blocks: inner(place, item.lines, item.end) }));
  return { block: { type: "list", items }, end };
}

function blocksOf(place: Place): Block[] {
  const { lines, depth, isOpen } = place;
  const blocks: Block[] = [];
  let paragraph: string[] = [];
  function endParagraph(isUnfinished = false): void {
    const text = paragraph.join("\n");
    if (text) blocks.push({ type: "paragraph", spans: readSpans(isUnfinished ? closeMarks(text) : text) });
    paragraph = [];
  }
  for (let index = 0; index < lines.length; ) {
    const line = lines[index] ?? "";
    const found =
      depth < MAX_DEPTH && (codeAt(place, index) ?? quoteAt(place, index) ?? listAt(place, index));
    if (found || !line.trim()) endParagraph();
    else paragraph.push(line);
    if (found) blocks.push(found.block);
    index = found ? found.end : index + 1;
  }
  endParagraph(isOpen);
  return blocks;
}

/** Reads light Markdown, as a messenger has it. */
export function readBlocks(text: string, isStreaming = false): Block[] {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const marks = text.match(/[*_~`[\]]/g)?.length ?? 0;
  const links = text.split("](").length - 1;
  if (marks > MAX_MARKS || links > MAX_LINKS || lines.length > MAX_LINES)
    return [{ type: "paragraph", spans: [text] }];
  return blocksOf({ lines, depth: 0, isOpen: isStreaming });
}
