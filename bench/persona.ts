// Holds scripted conversations with the configured chat model, through the real runtime on a temporary folder,
// and scores the replies by rule. No second model judges them.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { terminalReporter } from "../bin/terminal.ts";
import type { ProblemCode } from "../lib/config/problem.ts";
import { reasonOf, StartError } from "../lib/config/start-error.ts";
import { LANGUAGE_NAME, LOCALES, type Locale, toLocale } from "../lib/i18n/locale.ts";
import { readPersona } from "../lib/persona/files.ts";
import { DEFAULT_PERSONA } from "../lib/persona/schema.ts";
import { openBench } from "./harness.ts";
import { recordCalls } from "./persona/calls.ts";
import { type Scored, scorerFor } from "./persona/checks.ts";
import { awaitModel, cannotAnswer, modelSettings, nameOf } from "./persona/model.ts";
import { play, type Stage, stageClock } from "./persona/play.ts";
import { writeReport, writeTurn } from "./persona/report.ts";
import { readScripts } from "./persona/scripts.ts";

type Options = { languages: readonly Locale[]; show: boolean };

const USAGE = "Usage: npm run bench:persona -- [--show] [--language en|pt]";
// These come of what the model was asked or what it wrote. Any other, this many times running, is an outage.
const OWN_FAILURES: ProblemCode[] = ["model_empty", "model_rejected"];
const OUTAGE_TURNS = 3;

function readOptions(): Options {
  try {
    const { values } = parseArgs({ options: { show: { type: "boolean" }, language: { type: "string" } } });
    const language = toLocale(values.language);
    if (values.language !== undefined && !language) throw new Error("--language must be en or pt.");
    return { languages: language ? [language] : LOCALES, show: values.show === true };
  } catch (error) {
    throw new StartError(`${reasonOf(error)}\n${USAGE}`);
  }
}

async function holdConversations(stage: Stage, { languages, show }: Options): Promise<Scored[]> {
  const persona = await readPersona(join("personas", DEFAULT_PERSONA));
  const score = scorerFor(persona);
  const turns: Scored[] = [];
  let failedInARow = 0;
  for (const language of languages) {
    for (const script of readScripts(language)) {
      const heading = `${LANGUAGE_NAME[language]}: ${script.title} (level ${script.level}, ${script.turns.length} turns)`;
      if (show) console.log(`\n== ${heading}\n`);
      else console.error(`${heading}...`);
      for await (const played of play(stage, script, language)) {
        const turn = score(played);
        turns.push(turn);
        if (show) console.log(writeTurn(turn, persona.definition.name));
        failedInARow = turn.failure && !OWN_FAILURES.includes(turn.failure) ? failedInARow + 1 : 0;
        if (turn.failure && failedInARow === OUTAGE_TURNS)
          throw cannotAnswer(stage.bench.runtime.chat, turn.failure);
      }
    }
  }
  return turns;
}

async function run(): Promise<void> {
  const options = readOptions();
  const clock = stageClock();
  // Levels are set and not earned, so no message is read for trust.
  const own = { PERTO_RATE_LIMITS: "off", PERTO_SIGNALS: "words", PERTO_LOG_LEVEL: "error" };
  const bench = await openBench({ ...modelSettings(), ...own }, { clock, reporter: terminalReporter() });
  const { chat, settings } = bench.runtime;
  if (!settings.chat)
    console.log("PERTO_CHAT_MODEL is not set. A model that was chosen at /setup is not read here.");

  const interrupted = new Promise<never>((_, reject) => {
    for (const signal of ["SIGINT", "SIGTERM"])
      process.on(signal, () => reject(new StartError("It was interrupted.")));
  });
  const measure = async (): Promise<Scored[]> => {
    await awaitModel(chat);
    return holdConversations({ bench, clock, calls: recordCalls(chat) }, options);
  };
  try {
    const turns = await Promise.race([measure(), interrupted]);
    console.log(`\n${writeReport(nameOf(chat), turns)}`);
  } finally {
    await bench.close();
  }
}

await run().catch((error: unknown) => {
  console.error("The benchmark stopped.", error instanceof StartError ? error.message : error);
  process.exit(1);
});
