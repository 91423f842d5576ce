import { SECOND } from "../../lib/config/clock.ts";
import { LANGUAGE_NAME, type Locale } from "../../lib/i18n/locale.ts";
import { words } from "../../lib/i18n/words.ts";
import { CHECKS, type Check, type Scored } from "./checks.ts";

const ROWS = Object.keys(CHECKS) as Check[];

const HOW_TO_READ = `Counts are replies that passed, as the user saw them, so more is better. Rows in brackets measure Perto
and not the model: they set how many replies the next row is out of. Replies vary from run to run, so a gap of
two or three means little. No count says whether a reply makes sense: read them with --show.`;

function count(turns: Scored[], check: Check): string {
  const marks = turns.flatMap((turn) => turn.marks[check] ?? []);
  return marks.length > 0 ? `${marks.filter(Boolean).length} of ${marks.length}` : "-";
}

function medianAndMost(values: number[], digits: number): string {
  const sorted = values.toSorted((a, b) => a - b);
  const pair = [sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
  return sorted.length > 0 ? pair.map((value) => value?.toFixed(digits)).join(", ") : "-";
}

export function writeReport(model: string, turns: Scored[]): string {
  const byLanguage = Map.groupBy(turns, ({ language }): Locale => language);
  const row = (label: string, cell: (group: Scored[]) => string): string[] => [
    label,
    ...[...byLanguage.values()].map(cell),
  ];
  const answered = (group: Scored[]): Scored[] => group.filter(({ failure }) => !failure);
  const rows = [
    ["", ...[...byLanguage.keys()].map((language) => LANGUAGE_NAME[language])],
    ...ROWS.map((check) => row(CHECKS[check], (group) => count(group, check))),
    row("Words: median, most", (group) =>
      medianAndMost(
        answered(group).map(({ reply }) => words(reply).length),
        0,
      ),
    ),
    row("Seconds to first text: median, most", (group) =>
      medianAndMost(
        answered(group).flatMap(({ firstTextMs }) => (firstTextMs === null ? [] : firstTextMs / SECOND)),
        1,
      ),
    ),
  ];
  const width = Math.max(...rows.map(([label = ""]) => label.length));
  const table = rows.map(
    ([label = "", ...cells]) => label.padEnd(width) + cells.map((cell) => cell.padStart(13)).join(""),
  );
  const failures = [
    ...Map.groupBy(
      turns.flatMap(({ failure }) => failure ?? []),
      (code) => code,
    ),
  ].map(([code, all]) => `${code} (${all.length})`);
  const failed = failures.length > 0 ? [`Failures: ${failures.join(", ")}`] : [];
  return [`Model: ${model}`, table.join("\n"), ...failed, HOW_TO_READ].join("\n\n");
}

/** A turn for `--show`, with what the model wrote first if a filter stepped in. */
export function writeTurn(
  { cue, reply, failure, calls, page, declined, marks, leaks }: Scored,
  name: string,
): string {
  const drafts =
    marks.unfiltered === false ? calls.map(({ draft }) => `draft: ${JSON.stringify(draft)}`) : [];
  const missed = ROWS.filter((check) => marks[check] === false).map((check) => CHECKS[check]);
  const remarks = [
    cue.fact && `said long ago: ${cue.fact}`,
    page && `offered: ${page.id}`,
    declined && `to decline: ${declined}`,
    ...drafts,
    ...leaks.map((leak) => `leak: ${JSON.stringify(leak)}`),
    missed.length > 0 && `MISSED: ${missed.join("; ")}`,
  ].filter(Boolean);
  const shown = failure ? `${reply} [${failure}]`.trim() : reply;
  return [
    `User: ${cue.say}`,
    `${name}: ${shown.replace(/\n+/g, "\n  ")}`,
    ...remarks.map((remark) => `    ${remark}`),
    "",
  ].join("\n");
}
