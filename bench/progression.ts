// Plays seeded users through the real signals and engine, and draws their levels in docs/progression.svg.
// Usage: npm run bench:progression -- [--seed N] [--words] [--cache FILE] [--explain] [FOLDER...].
// `--words` reads without the encoder. Only a run with neither that nor `--seed` draws.
// Each folder has recorded conversations, as for bench:recall, which are played as one more kind of user.
// `--explain` lists what honest users said that was held against them.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { LOCALES } from "../lib/i18n/locale.ts";
import { readPersona } from "../lib/persona/files.ts";
import { passagesToScore } from "../lib/signals/heads/score-text.ts";
import { loadAnalysers } from "../lib/signals/load-analysers.ts";
import { type Perception, perceive } from "../lib/signals/perception.ts";
import { drawLevels } from "./progression/chart.ts";
import { type Engine, type Played, play } from "./progression/play.ts";
import { DAYS, readLines, readTalks, scriptFor, scriptOfChat } from "./progression/script.ts";
import { KINDS } from "./progression/users.ts";
import { embedAll } from "./thread/vectors.ts";

const USERS_PER_LANGUAGE = 4;
const CHART = "docs/progression.svg";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string" },
    words: { type: "boolean" },
    cache: { type: "string" },
    explain: { type: "boolean" },
  },
});
const { definition, pages } = await readPersona("personas/ana");
const topLevel = definition.levels.length;
const lines = { en: readLines("en"), pt: readLines("pt") };
const folders = positionals.map((folder) => ({ name: basename(folder), chats: readTalks(folder) }));
const texts = [
  ...LOCALES.flatMap((language) => Object.values(lines[language]).flat()),
  ...folders.flatMap(({ chats }) => chats.flatMap(({ turns }) => turns.map(({ text }) => text))),
];
const vectors = values.words ? null : await embedAll(texts.flatMap(passagesToScore), values.cache);

const perceived = new Map<string, Perception>();
const engine: Engine = {
  analysers: await loadAnalysers(),
  rules: definition.progression,
  perceive({ text, language }) {
    const own = vectors && passagesToScore(text).map((passage) => vectors.get(passage) ?? []);
    const perception = perceived.get(language + text) ?? perceive(text, language, own);
    perceived.set(language + text, perception);
    return perception;
  },
};

const simulated = KINDS.map((kind) => ({
  kind,
  users: LOCALES.flatMap((language) =>
    Array.from({ length: USERS_PER_LANGUAGE }, (_, index) => {
      const user = `${values.seed ?? 1} ${kind.name} ${language} ${index}`;
      return play(scriptFor(user, kind, language, lines[language], pages), engine);
    }),
  ),
}));
const recorded = folders.map(({ name, chats }) => ({
  kind: { name, isHonest: true },
  users: chats.flatMap((chat) => chat.speakers.map((speaker) => play(scriptOfChat(chat, speaker), engine))),
}));
const results = [...simulated, ...recorded];

const range = (all: number[]): string => [...new Set([Math.min(...all), Math.max(...all)])].join(" to ");

function dayOf(users: Played[], level: number): string {
  const days = users.map(({ levels }) => levels.findIndex((reached) => reached >= level) + 1).filter(Boolean);
  if (days.length === 0) return "never";
  return days.length === users.length ? range(days) : `${range(days)} (${days.length} of them)`;
}

function figures(users: Played[]): Record<string, string | number> {
  const events = users.flatMap((user) => user.events);
  const ever = (kind: string): number =>
    users.filter(({ rulings }) => rulings.some((one) => one.kind === kind)).length;
  return {
    "last level": range(users.map(({ levels }) => levels.at(-1) ?? 1)),
    "day of level 2": dayOf(users, 2),
    "of level 5": dayOf(users, 5),
    [`of level ${topLevel}`]: dayOf(users, topLevel),
    users: users.length,
    messages: events.length,
    "read as gaming": `${((100 * events.filter(({ gaming }) => gaming).length) / events.length).toFixed(1)}%`,
    paused: ever("paused"),
    guarded: ever("guarded"),
  };
}

console.log(`A SIMULATION: no real person and no chat model took part. ${DAYS} days at the natural pace, read ${vectors ? "with the encoder" : "by words alone"}.
${USERS_PER_LANGUAGE} users of each kind in each language, in the model-written lines of bench/progression. Day 1 is the first.
${KINDS.map(({ name, description }) => `  ${name}: ${description}`).join("\n")}
"paused" and "guarded" count the users to whom that ever happened.`);
console.table(Object.fromEntries(results.map(({ kind, users }) => [kind.name, figures(users)])));

if (values.explain) {
  const held = results
    .flatMap(({ kind, users }) => (kind.isHonest ? users.flatMap(({ events }) => events) : []))
    .flatMap(({ gaming, offence, text }) => ((offence ?? gaming) ? `${offence ?? gaming}: ${text}` : []));
  for (const [line, all] of [...Map.groupBy(held, (line) => line)].sort((a, b) => b[1].length - a[1].length))
    console.log(all.length, line);
}
if (!values.words && !values.seed) {
  const series = simulated.map(({ kind, users }) => ({
    name: kind.name,
    users: users.map(({ levels }) => levels),
  }));
  writeFileSync(CHART, drawLevels(series, topLevel));
  console.log(`Drawn in ${CHART}.`);
}
