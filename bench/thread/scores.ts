import type { Models } from "../../lib/memory/thread/logistic.ts";
import { addedWords, type Counts, countOutcomes, isShift, type Row } from "./data.ts";
import { changesTopic, playRows } from "./play.ts";
import type { Vectors } from "./vectors.ts";

export function scoreRewrites(rows: Row[], rewrite: (row: Row, index: number) => string): Counts {
  return countOutcomes(
    rows.flatMap((row, index) => {
      const ours = addedWords(row, rewrite(row, index));
      const theirs = addedWords(row, row.rewrite ?? "");
      return [...new Set([...ours, ...theirs])].map((word) => ({
        said: ours.includes(word),
        isSo: theirs.includes(word),
      }));
    }),
  );
}

export function scoreFollowUps(rows: Row[], vectors: Vectors, models?: Models): Counts {
  const played = playRows(rows, vectors, models);
  return scoreRewrites(rows, ({ text }, index) => `${text} ${played[index]?.note.leansOn ?? ""}`);
}

export function scoreShifts(rows: Row[], vectors: Vectors, models?: Models): Counts {
  return countOutcomes(
    playRows(rows, vectors, models).map((played) => ({
      said: changesTopic(played),
      isSo: isShift(played.row),
    })),
  );
}
