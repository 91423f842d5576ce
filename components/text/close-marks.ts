import { JOINS_A_MARK, readSpans } from "./spans.ts";

const OPENER = /(?<![*_~`])(?:\*{1,3}|_|~~|`)(?=[\p{L}\p{N}"“[])/gu;
const HALF_A_LINK = /\[([^[\]\n]{1,200})\]\([^\s()]*$/;

/** A paragraph that is still being written, as it will look once its open marks are closed. */
export function closeMarks(paragraph: string): string {
  let end = paragraph.length;
  while (end > 0 && /[\s*_~`]/.test(paragraph.charAt(end - 1))) end--;
  const text = paragraph.slice(0, end).replace(HALF_A_LINK, "$1");

  let closers = "";
  for (const span of readSpans(text)) {
    if (typeof span !== "string") continue;
    for (const { 0: mark, index } of span.matchAll(OPENER)) {
      if (JOINS_A_MARK.test(span.charAt(index - 1))) continue;
      closers = mark + closers;
      if (mark === "`") return text + closers;
    }
  }
  return text + closers;
}
