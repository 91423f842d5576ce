import type { Models } from "../../lib/memory/thread/logistic.ts";
import { addedWords, type Counts, countOutcomes, isShift, type Row } from "./data.ts";
import { changesTopic, playRow } from "./play.ts";
import type { Vectors } from "./vectors.ts";

export function scoreRewrites(rows: Row[], rewrite: (row: Row) => string): Counts {
  return countOutcomes(
    rows.flatMap((row) => {
      const ours = addedWords(row, rewrite(row));
      const theirs = addedWords(row, row.rewrite ?? "");
      return [...new Set([...ours, ...theirs])].map((word) => ({
        said: ours.includes(word),
        isSo: theirs.includes(word),
      }));
    }),
  );
}

export function scoreFollowUps(rows: Row[], vectors: Vectors, models?: Models): Counts {
  return scoreRewrites(rows, (row) => `${row.text} ${playRow(row, vectors, models).note.leansOn ?? ""}`);
}

export function scoreShifts(rows: Row[], vectors: Vectors, models?: Models): Counts {
  return countOutcomes(
    rows.map((row) => ({ said: changesTopic(playRow(row, vectors, models)), isSo: isShift(row) })),
  );
}
