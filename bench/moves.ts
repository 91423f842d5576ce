// A seeded simulation of users with hidden preferences, with and without procedural memory.
// Usage: npm run bench:moves -- [--dev] [--seed N]. `--dev` uses the sentences that the reader was developed on.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { LOCALES } from "../lib/i18n/locale.ts";
import { readVerdicts, recogniseMoves, TRUTHS } from "./moves/reader.ts";
import { readSentences } from "./moves/sentences.ts";
import { isLoop, isRepeat, simulate, TURNS, type Turn } from "./moves/simulate.ts";
import { POPULATIONS, type Population } from "./moves/users.ts";

const USERS_PER_LANGUAGE = 50;

const { values } = parseArgs({
  options: { dev: { type: "boolean" }, seed: { type: "string", default: "1" } },
});
const file = values.dev ? "moves/reactions-dev.yaml" : "cases/reactions.yaml";
const sentences = readSentences(join(import.meta.dirname, file));

const mean = (all: (number | boolean)[]): number =>
  all.reduce<number>((sum, value) => sum + Number(value), 0) / all.length;
const percent = (all: (number | boolean)[]): string => `${(100 * mean(all)).toFixed(1)}%`;

function margin(chats: Turn[][]): string {
  const rates = chats.map((turns) => mean(turns.map(({ pleased }) => pleased)));
  const variance = mean(rates.map((rate) => (rate - mean(rates)) ** 2));
  return (196 * Math.sqrt(variance / (rates.length - 1))).toFixed(1);
}

function figures(population: Population, remembers: boolean): Record<string, string> {
  const chats = LOCALES.flatMap((language) =>
    Array.from({ length: USERS_PER_LANGUAGE }, (_, index) => {
      const user = `${values.seed} ${language} ${index}`;
      return simulate({ user, language, sentences: sentences[language], population }, remembers);
    }),
  );
  const share = (holds: (turns: Turn[], at: number) => boolean): string =>
    percent(chats.flatMap((turns) => turns.map((_, at) => holds(turns, at))));
  return {
    successful: `${percent(chats.flat().map(({ pleased }) => pleased))} ±${margin(chats)}`,
    "second half": percent(chats.flatMap((turns) => turns.slice(TURNS / 2).map(({ pleased }) => pleased))),
    repeated: share(isRepeat),
    loops: share(isLoop),
    ceiling: percent(chats.flat().map(({ ceiling }) => ceiling)),
  };
}

console.log(`A SIMULATION: no real person and no language model took part. Seed ${values.seed}.
${USERS_PER_LANGUAGE} users a language, ${TURNS} replies each, in the model-written sentences of bench/${file}.
The product's own chooser and outcome reader are used, on text alone: no thumbs, no regenerations.
Every move is always open to her, save a question after two, and tastes do not depend on the moment.

Users
${POPULATIONS.map(({ name, description }) => `  ${name}: ${description}`).join("\n")}
Terms
  without memory: the same chooser, given no outcomes; it still avoids repeats
  successful: the reply pleased the user, whether or not they said so; from the first reply on, ± 95% over users
  second half: the same, over the last ${TURNS / 2} replies
  repeated: the same move as the reply before
  loops: the reply completes A A A or A B A B
  ceiling: success from knowing each user's best three moves and taking them in turn, with no repeat or loop`);
console.table(
  Object.fromEntries(
    POPULATIONS.flatMap((population) => [
      [`${population.name}, without memory`, figures(population, false)],
      [`${population.name}, with memory`, figures(population, true)],
    ]),
  ),
);

console.log("The outcome reader, on each sentence after each reply that it may follow");
console.table(
  Object.fromEntries(
    LOCALES.flatMap((language) => {
      const verdicts = readVerdicts(sentences[language], language);
      return Object.entries(TRUTHS).map(([kind, right]) => {
        const own = verdicts.filter(({ truth }) => truth === kind);
        const readAs = (value: boolean | null): string => percent(own.map(({ read }) => read === value));
        const row = {
          sentences: new Set(own.map(({ text }) => text)).size,
          accuracy: readAs(right),
          "read as success": readAs(true),
          "as failure": readAs(false),
          "as no verdict": readAs(null),
        };
        return [`${language} ${kind}`, row];
      });
    }),
  ),
);
for (const language of LOCALES) {
  const [suggested, alone] = [true, false].map((is) =>
    percent(recogniseMoves(sentences[language], language, is)),
  );
  console.log(
    `Her move is recognised in ${language}: ${suggested} when it was suggested, ${alone} by text alone`,
  );
}
