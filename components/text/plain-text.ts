import { type Block, readBlocks } from "./blocks.ts";
import { textOf } from "./spans.ts";

function wordsOf(block: Block): string[] {
  switch (block.type) {
    case "paragraph":
      return [textOf(block.spans)];
    case "code":
      return [block.text || block.language];
    case "quote":
      return block.blocks.flatMap(wordsOf);
    case "list":
      return block.items.flatMap(({ number, blocks }) => [
        number ? `${number}.` : "",
        ...blocks.flatMap(wordsOf),
      ]);
  }
}

/** A message on one line and without its marks: for previews, quotes and announcements. */
export function plainText(text: string): string {
  return readBlocks(text).flatMap(wordsOf).join(" ").replace(/\s+/g, " ").trim();
}
