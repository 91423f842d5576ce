import { isRemembered, type Message } from "../../messages/log.ts";
import { quoteBlock } from "./blocks.ts";
import { BLOCK, estimateTokens } from "./budget.ts";
import { formatDate } from "./formats.ts";
import { inline, type Moment } from "./moment.ts";
import type { Summary } from "./summaries.ts";
import { WORDING } from "./wording.ts";

/** What stands in for the messages that have left the window. */
export type Digest = { text: string; summaryIds: string[] };

export const NO_DIGEST: Digest = { text: "", summaryIds: [] };

/**
 * As many of the latest summaries as fit. `summaries` are newest first, and `dropped` the recent messages
 * that did not fit. Those that no summary has yet are quoted here, so that nothing falls between the two.
 */
export function writeDigest(
  moment: Moment,
  summaries: Summary[],
  dropped: Message[],
  windowStartSeq: number,
  budget: number,
): Digest {
  const isCovered = ({ seq }: Message): boolean =>
    summaries.some(({ firstSeq, lastSeq }) => firstSeq <= seq && seq <= lastSeq);
  const uncovered = dropped.filter((message) => isRemembered(message) && !isCovered(message));
  const quoted = [...Map.groupBy(uncovered, ({ seq }) => Math.floor(seq / BLOCK)).values()].flatMap(
    (block) =>
      block[0]
        ? { id: null, status: "quotes", text: quoteBlock(block), at: block[0].at, firstSeq: block[0].seq }
        : [],
  );
  const candidates = [...summaries.filter(({ firstSeq }) => firstSeq < windowStartSeq), ...quoted]
    .filter(({ text }) => text)
    .sort((a, b) => b.firstSeq - a.firstSeq);

  const wording = WORDING[moment.language];
  const wrap = (lines: string[]): string => `<notes>\n${[wording.earlier, ...lines].join("\n")}\n</notes>`;
  let lines: string[] = [];
  const summaryIds: string[] = [];
  for (const { id, status, text, at } of candidates) {
    // A date and not "yesterday", which would change the prompt's cached start.
    const day = formatDate(at, "day", moment);
    const line = status === "written" ? `- ${day}: ${inline(text)}` : wording.theySaid(day, inline(text));
    if (estimateTokens(wrap([line, ...lines])) > budget) break;
    lines = [line, ...lines];
    if (id) summaryIds.unshift(id);
  }
  return lines.length > 0 ? { text: wrap(lines), summaryIds } : NO_DIGEST;
}
