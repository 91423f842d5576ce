import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SIGNAL_NAMES, SIGNALS } from "../../lib/memory/episodic/signals.ts";
import { embedAll, NO_VECTORS } from "../thread/vectors.ts";
import { inBursts } from "./bursts.ts";
import { type Chat, figures, printResults, type Result } from "./data.ts";
import { type Example, examplesOf, textsOf } from "./examples.ts";
import { readOwnChats } from "./own-chats.ts";
import { dot, train } from "./train.ts";

const WEIGHTS_FILE = join(import.meta.dirname, "../../lib/memory/episodic/weights.json");

export type Fitting = { ablate: boolean; write: boolean; cache?: string };

const everyNth = <T>(items: T[], n: number): T[] => items.filter((_, at) => at % n === 0);

function rank({ candidates, ...asked }: Example, weights: number[], hasAge: boolean): Result {
  const weighed = candidates.map(({ id, signals, ageing }) => ({
    id,
    odds: dot(weights, signals) + (hasAge ? ageing : 0),
  }));
  return { ...asked, found: weighed.sort((a, b) => b.odds - a.odds).map(({ id }) => id) };
}

/** Fits the weights, and measures each conversation with weights that were fitted without it. */
export async function fit(chats: Chat[], { ablate, write, cache }: Fitting): Promise<void> {
  if (chats.length < 2) throw new Error("Leaving one conversation out takes two or more.");
  const own = readOwnChats();
  const bursts = chats.map(inBursts);
  const vectors = await embedAll([...chats, ...own, ...bursts].flatMap(textsOf), cache);
  const read = (some: Chat[], given = vectors): Example[] => some.flatMap((chat) => examplesOf(chat, given));
  const sets = {
    "as given": read(chats),
    "in bursts": read(bursts),
    "by words alone": read(chats, NO_VECTORS),
    "companion chats (dev)": read(own),
  };
  const training = [
    ...sets["as given"],
    ...everyNth(sets["in bursts"], 2),
    // Search has to work while the embedder is away.
    ...everyNth(sets["by words alone"], 4),
    ...sets["companion chats (dev)"],
    ...sets["companion chats (dev)"],
    ...read(own, NO_VECTORS),
  ];

  function leaveOneOut(without: string[] = []): (examples: Example[], hasAge?: boolean) => Result[] {
    const weightsFor = new Map<string, number[]>();
    for (const [fold, { name }] of chats.entries()) {
      const left = [name, ...own.filter((_, at) => at % chats.length === fold).map((chat) => chat.name)];
      const weights = train(
        training.filter(({ chat }) => !left.includes(chat)),
        without,
      );
      for (const chat of left) weightsFor.set(chat, weights);
    }
    return (examples, hasAge = true) =>
      examples.map((each) => rank(each, weightsFor.get(each.chat) ?? [], hasAge));
  }

  const measure = leaveOneOut();
  console.log("Each conversation with weights fitted on the others");
  printResults(measure(sets["as given"]));
  console.table(
    Object.fromEntries(Object.entries(sets).map(([name, some]) => [name, figures(measure(some))])),
  );

  if (ablate) {
    const row = (measured: typeof measure, hasAge = true): Record<string, number | undefined> =>
      Object.fromEntries(
        Object.entries(sets).map(([name, some]) => [name, figures(measured(some, hasAge))["R@10"]]),
      );
    const { words, relatedWords, questionAnswered, neighbours, sitting, news } = SIGNALS;
    // These cover for each other, so each looks small alone.
    const together = {
      "questionAnswered, neighbours and sitting": { ...questionAnswered, ...neighbours, ...sitting },
      "words, relatedWords and news": { ...words, ...relatedWords, ...news },
    };
    const groups = Object.entries({ ...SIGNALS, ...together }).map(([name, group]) => [
      name,
      row(leaveOneOut(Object.keys(group))),
    ]);
    console.log("R@10 without each group of signals, fitted again; the candidates stay the same");
    console.table(Object.fromEntries([["nothing", row(measure)], ...groups, ["age", row(measure, false)]]));
  }
  if (write) {
    const weights = train(training);
    const named = Object.fromEntries(SIGNAL_NAMES.map((name, at) => [name, weights[at]]));
    writeFileSync(WEIGHTS_FILE, `${JSON.stringify(named, null, 2)}\n`);
  }
}
