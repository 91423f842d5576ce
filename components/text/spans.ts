import type { Nodes } from "mdast";
import { fromMarkdown, type Options } from "mdast-util-from-markdown";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { type Link, linkTo, withLinks } from "./links.ts";

type Style = { type: "strong" | "emphasis" | "delete" | "inlineCode" };
export type Span = string | ((Style | Link) & { spans: Span[] });

// Blocks are found in blocks.ts. The rest would eat backslashes, "&amp;" and "<b>".
const OFF = `blockQuote list codeFenced codeIndented headingAtx setextUnderline thematicBreak definition
  htmlFlow htmlText autolink characterEscape characterReference hardBreakEscape`.split(/\s+/);
const INLINE_ONLY: Options = {
  extensions: [{ disable: { null: OFF } }, gfmStrikethrough({ singleTilde: false })],
  mdastExtensions: [gfmStrikethroughFromMarkdown()],
};
const MAX_DEPTH = 4;
const MAY_BE_MARKED = /[*_`]|~~|\]\(/;
/** After one of these a mark is part of a word, a sum, a path or a face. */
export const JOINS_A_MARK = /[\p{LC}\p{N}\\/)\]^=]/u;
const IN_A_WORD = /[\p{LC}\p{N}]/u;
const NOT_A_MARK = /^_[-_<>^.;]/;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

export function textOf(spans: Span[]): string {
  return spans.map((span) => (typeof span === "string" ? span : textOf(span.spans))).join("");
}

function rangeOf({ position }: Nodes): [number, number] {
  return [position?.start.offset ?? 0, position?.end.offset ?? 0];
}

/** Null where Markdown sees a mark and a person would not: "2*3*4", "-_-", "__init__". */
function spanOf(node: Nodes, source: string, depth: number): Span | null {
  const [start, end] = rangeOf(node);
  if (node.type === "link") {
    const last = node.children.at(-1);
    if (!last || node.title) return null;
    const spans = spansWithin(node, source, [start + 1, rangeOf(last)[1]], depth + 1);
    const link = linkTo(node.url, textOf(spans));
    return link && textOf(spans).trim() ? { ...link, spans } : null;
  }
  if (JOINS_A_MARK.test(source.charAt(start - 1))) return null;
  if (node.type === "inlineCode") return { type: node.type, spans: [node.value] };
  if (node.type !== "strong" && node.type !== "emphasis" && node.type !== "delete") return null;
  if (IN_A_WORD.test(source.charAt(end)) || NOT_A_MARK.test(source.slice(start, start + 2))) return null;
  if (!SAYS_SOMETHING.test(source.slice(start, end))) return null;
  const mark = node.type === "emphasis" ? 1 : 2;
  return { type: node.type, spans: spansWithin(node, source, [start + mark, end - mark], depth + 1) };
}

/** The parser only says where the marks are. All between them is cut from the source, so nothing is lost. */
function spansWithin(parent: Nodes, source: string, [from, to]: [number, number], depth: number): Span[] {
  const spans: Span[] = [];
  let done = from;
  function visit(node: Nodes, level: number): void {
    if (level > MAX_DEPTH || !("children" in node)) return;
    for (const child of node.children) {
      const span = spanOf(child, source, level);
      if (span) {
        const [start, end] = rangeOf(child);
        spans.push(source.slice(done, start), span);
        done = end;
      } else visit(child, level + 1);
    }
  }
  visit(parent, depth);
  return [...spans, source.slice(done, to)].filter(Boolean);
}

function linked(span: Span): Span[] {
  if (typeof span === "string") return withLinks(span);
  if (span.type === "link" || span.type === "inlineCode") return [span];
  return [{ ...span, spans: span.spans.flatMap(linked) }];
}

/** The marks and links of one paragraph. */
export function readSpans(source: string): Span[] {
  if (!MAY_BE_MARKED.test(source)) return withLinks(source);
  // The parser skips a byte order mark, which would shift every position.
  const tree = fromMarkdown(source.replace(/^\uFEFF/, " "), INLINE_ONLY);
  return spansWithin(tree, source, [0, source.length], 0).flatMap(linked);
}
