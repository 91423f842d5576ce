import { MINUTE } from "../../lib/config/clock.ts";
import { detectLanguage } from "../../lib/i18n/detect-language.ts";
import type { Locale } from "../../lib/i18n/locale.ts";
import { advanceThread, comparedIds } from "../../lib/memory/thread/advance.ts";
import type { Models } from "../../lib/memory/thread/logistic.ts";
import {
  type Cosines,
  NO_THREAD,
  type Side,
  type Step,
  type Thread,
  type ThreadTurn,
} from "../../lib/memory/thread/state.ts";
import type { Row } from "./data.ts";
import type { Vectors } from "./vectors.ts";

export type Line = { role: Side; text: string };

export type Played = Step & { before: Thread; turn: ThreadTurn; cosines: Cosines };

const dot = (one: number[], other: number[]): number =>
  one.reduce((sum, value, index) => sum + value * (other[index] ?? 0), 0);

/** Folds a conversation as the product does, a minute to a message. */
export function play(lines: Line[], locale: Locale, vectors: Vectors, models?: Models): Played[] {
  let before = NO_THREAD;
  let language = locale;
  return lines.map(({ role, text }, index) => {
    const detected = detectLanguage(text, language);
    if (role === "user") language = detected;
    const turn = { id: String(index), role, text, language: detected, at: new Date(index * MINUTE) };
    const own = vectors.get(text);
    const cosines = new Map<string, number>();
    for (const id of comparedIds(before)) {
      const other = vectors.get(lines[Number(id)]?.text ?? "");
      if (own && other) cosines.set(id, dot(own, other));
    }
    const played = { ...advanceThread(before, turn, cosines, models), before, turn, cosines };
    before = played.thread;
    return played;
  });
}

/**
 * Each row's last turn. Every turn is played as the user's: both speakers of `tiage` may lead, and here only
 * the user can. A row that is the start of the next is not played again, since no step sees a later turn.
 */
export function playRows(rows: Row[], vectors: Vectors, models?: Models): (Played & { row: Row })[] {
  let played: Played[] = [];
  return rows
    .toReversed()
    .map((row) => {
      const lines = [...row.context, row.text].map((text): Line => ({ role: "user", text }));
      if (!lines.every(({ text }, at) => played[at]?.turn.text === text))
        played = play(lines, "en", vectors, models);
      return { ...(played[row.context.length] as Played), row };
    })
    .reverse();
}

export const changesTopic = ({ note }: Step): boolean => note.change === "shift" || note.change === "return";
