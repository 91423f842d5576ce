import type { Message } from "../../messages/log.ts";

export const MAX_HISTORY_MESSAGES = 100;
// The window's start moves this many messages at a time, so that the model's prefix cache holds between moves.
export const BLOCK = 16;
// What a chat template adds around a turn.
const TURN_OVERHEAD = 5;

/** Errs high for English and Portuguese, since a server's tokenizer is unknown. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3) + TURN_OVERHEAD;
}

/** The start and the end of a text that is too long. */
export function clip(text: string, maxTokens: number): string {
  const tokens = estimateTokens(text);
  if (tokens <= maxTokens) return text;
  // By bytes, as tokens are counted: its ends may be in a costlier script than its middle.
  const bytes = Buffer.from(text);
  const half = Math.max(1, Math.floor((bytes.length * maxTokens) / tokens / 2));
  const start = bytes.toString("utf8", 0, half).replace(/\uFFFD$/, "");
  const end = bytes.toString("utf8", bytes.length - half).replace(/^\uFFFD+/, "");
  return `${start} […] ${end}`;
}

/** The latest messages that fit, oldest first, cut where a block begins when that leaves any. */
export function fitHistory(history: Message[], budget: number): Message[] {
  let start = history.length;
  let spent = 0;
  while (start > 0 && history.length - start < MAX_HISTORY_MESSAGES) {
    spent += estimateTokens(history[start - 1]?.text ?? "");
    if (spent > budget) break;
    start--;
  }
  const fitting = history.slice(start);
  const dropped = history[start - 1];
  if (!dropped) return fitting;
  const nextBlock = (Math.floor(dropped.seq / BLOCK) + 1) * BLOCK;
  const aligned = fitting.filter((message) => message.seq >= nextBlock);
  // With little room, the thread matters more than the cache.
  return aligned.length >= Math.min(fitting.length, BLOCK / 4) ? aligned : fitting;
}
