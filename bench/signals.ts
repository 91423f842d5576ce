// How well the signal heads read a message, with the encoder and by words alone.
// Usage: npm run bench:signals -- [SIGNALS_FOLDER] [--cache FILE] [--tuning]
// `--tuning` leaves out what no choice may rest on: the measure-only sets and the held-out cases.
import { parseArgs } from "node:util";
import { passagesToScore, type Scores, scoreText } from "../lib/signals/heads/score-text.ts";
import { SHARED_FOLDER } from "./signals/data.ts";
import {
  type Figure,
  heldOutFigures,
  measureOnlyFigures,
  type Read,
  sharedFigures,
  simulatedFigures,
} from "./signals/figures.ts";
import { embedAll } from "./thread/vectors.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: "boolean" }, cache: { type: "string" } },
});
const [folder = SHARED_FOLDER] = positionals;

function remembered(read: Read): Read {
  const known = new Map<string, Scores>();
  return (text) => {
    const scores = known.get(text) ?? read(text);
    known.set(text, scores);
    return scores;
  };
}

async function report(title: string, figures: Figure[]): Promise<void> {
  console.log(title);
  const present = figures.filter(({ rows }) => rows.length > 0);
  if (present.length < figures.length)
    console.log(
      `Skipping ${figures.length - present.length} of ${figures.length} figures: their sets are not in ${folder}.`,
    );
  if (present.length === 0) return;
  const texts = present.flatMap(({ rows }) => rows.flatMap(({ text }) => passagesToScore(text)));
  const vectors = await embedAll(texts, values.cache);
  const byMeaning = remembered((text) =>
    scoreText(
      text,
      passagesToScore(text).map((passage) => vectors.get(passage) ?? []),
    ),
  );
  const byWords = remembered((text) => scoreText(text, null));
  console.table(
    Object.fromEntries(
      present.map(({ name, target = "", measure }) => [
        name,
        { "with the encoder": measure(byMeaning), "by words alone": measure(byWords), target },
      ]),
    ),
  );
}

await report(
  "Simulated users' lines, model-written; not trained on, but used to place decision points",
  simulatedFigures(),
);
await report("Dev rows of the public sets whose train rows the heads learnt from", sharedFigures(folder));
if (!values.tuning) {
  await report("Public sets that are only measured", measureOnlyFigures(folder));
  await report("Held-out cases, model-written and model-labelled", heldOutFigures());
}
