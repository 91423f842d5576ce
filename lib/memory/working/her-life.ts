import { splitSentences } from "../../i18n/sentences.ts";
import type { OfferedPage } from "../disclosure/choose.ts";
import { estimateTokens } from "./budget.ts";
import { materialLines } from "./material.ts";
import type { Moment } from "./moment.ts";
import { WORDING } from "./wording.ts";

// Less of a page is no longer a story.
const MIN_SENTENCES = 3;

/** A page under the line that says what to do with it. With too little room, it loses sentences from its end. */
export function pageLines(page: OfferedPage, { language }: Moment, maxTokens: number): string {
  if (page.kind) return materialLines(page, page.kind, language);
  const { sentences, rest } = splitSentences(page.text[language]);
  const kept = [...sentences, rest];
  const written = (): string => `${WORDING[language].page[page.use]}\n${kept.join("").trim()}`;
  while (kept.length > MIN_SENTENCES && estimateTokens(written()) > maxTokens) kept.pop();
  return written();
}
