// Plays seeded users with Bento and Cora, and prints the day on which each kind reaches each level.
// Usage: npm run bench:practice
import { LOCALES } from "../lib/i18n/locale.ts";
import { readPersona } from "../lib/persona/files.ts";
import { loadAnalysers } from "../lib/signals/load-analysers.ts";
import { simulate } from "./practice/simulate.ts";
import { USERS } from "./practice/users.ts";

const DAYS = 90;
const SEEDS = [1, 2, 3];

function range(days: number[]): string {
  const reached = days.filter((day) => day > 0);
  if (reached.length === 0) return "never";
  const share = reached.length < days.length ? ` (${reached.length} of ${days.length})` : "";
  return `${Math.min(...reached)} to ${Math.max(...reached)}${share}`;
}

const analysers = await loadAnalysers();
for (const [folder, users] of [
  ["personas/bento", USERS.lesson],
  ["personas/cora", USERS.exercise],
] as const) {
  const persona = await readPersona(folder);
  const later = persona.definition.levels.slice(1).map((_, index) => index + 2);
  const rows = users.map((user) => {
    const runs = LOCALES.flatMap((language) =>
      SEEDS.map((seed) => simulate(persona, analysers, { user, language, seed, days: DAYS })),
    );
    const days = (level: number): number[] =>
      runs.map(({ levels }) => levels.findIndex((at) => at >= level) + 1);
    const paused = runs.filter(({ rulings }) => rulings.some(({ kind }) => kind === "paused")).length;
    return {
      user: user.name,
      ...Object.fromEntries(later.map((level) => [`level ${level}`, range(days(level))])),
      paused,
    };
  });
  console.log(persona.definition.name);
  console.table(rows);
}
