// The memory page's whole search, from the question's text to the opened messages, beside mem0's. Both are given
// their vectors, from the same encoder, and each question goes to all of them in turn.
import { DAY } from "../../lib/config/clock.ts";
import { withoutSpeakers } from "../../lib/memory/episodic/speakers.ts";
import type { Embedder } from "../../lib/models/embedder.ts";
import { type Bench, openBench } from "../harness.ts";
import { type Chat, type Result, recallAt } from "../recall/data.ts";
import { bringIn, findTurns } from "../recall/search.ts";
import { CONVERSATION_FLAGS, readConversations, rememberVectors } from "./conversations.ts";
import { MEM0_PACKAGES, openMem0 } from "./mem0.ts";
import { countFlag, type Flags, inMs, median, percentile, type Row } from "./part.ts";
import { NO_POSTGRES, postgresOf, scratchDatabase } from "./postgres.ts";

export const FLAGS = {
  ...CONVERSATION_FLAGS,
  mem0: `search: a folder in which "npm install ${MEM0_PACKAGES}" was run`,
  long: "search: how many messages the long conversation has (10000)",
  questions: "search: how many questions are put to it (40)",
};

const TARGET_RATIO = 5;

type Search = (question: string) => Promise<string[]>;

type Contender = { name: string; bringIn(chat: Chat): Promise<Search> };

type Timed = Result & { ms: number };

/** All the conversations end to end, as often as it takes, with questions from each. */
function lengthen(chats: Chat[], messages: number, questions: number): Chat {
  const [first] = chats as [Chat];
  const turns: Chat["turns"] = [];
  // Early enough to end in the past.
  let time = Date.UTC(2000, 0);
  for (let at = 0; turns.length < messages; at++) {
    const chat = chats[at % chats.length] as Chat;
    const shift = time - Date.parse(chat.turns[0]?.at ?? "");
    for (const turn of chat.turns)
      turns.push({ ...turn, at: new Date(Date.parse(turn.at) + shift).toISOString() });
    time = Date.parse(turns.at(-1)?.at ?? "") + DAY;
  }
  const all = chats.flatMap((chat) => chat.questions);
  const step = Math.ceil(all.length / questions);
  return { ...first, turns: turns.slice(0, messages), questions: all.filter((_, at) => at % step === 0) };
}

async function race(contenders: Contender[], chats: Chat[], embedder: Embedder): Promise<Timed[][]> {
  const timings = contenders.map((): Timed[] => []);
  for (const chat of chats) {
    const searches = await Array.fromAsync(contenders, (contender) => contender.bringIn(chat));
    // Neither the encoder nor the building of an index is timed.
    for (const { question } of chat.questions)
      await embedder.embed([
        question,
        withoutSpeakers(
          question,
          chat.language,
          chat.turns.map(({ speaker }) => speaker),
        ),
      ]);
    for (const search of searches) await search(chat.questions[0]?.question ?? "");
    for (const { question, category, evidence } of chat.questions)
      for (const [at, search] of searches.entries()) {
        const start = performance.now();
        const found = await search(question);
        timings[at]?.push({ chat: chat.name, category, evidence, found, ms: performance.now() - start });
      }
  }
  return timings;
}

export async function measure(flags: Flags): Promise<Row[]> {
  const chats = readConversations(flags);
  const long = lengthen(chats, countFlag(flags, "long", 10_000), countFlag(flags, "questions", 40));
  await using stack = new AsyncDisposableStack();
  const rows: Row[] = [];
  const contenders: Contender[] = [];
  const enter = async (name: string, DATABASE_URL?: string): Promise<Bench> => {
    const bench = await openBench({ DATABASE_URL });
    stack.defer(bench.close);
    await rememberVectors(bench.runtime.embedder, flags);
    contenders.push({
      name,
      async bringIn(chat) {
        const imported = await bringIn(bench, chat);
        return (question) => findTurns(bench, imported, question);
      },
    });
    return bench;
  };

  const { embedder } = (await enter("PGlite")).runtime;
  if (postgresOf(flags)) {
    const database = await scratchDatabase(flags);
    stack.defer(database.remove);
    await enter("Postgres", database.url);
  } else rows.push({ what: "skipped Postgres", measured: NO_POSTGRES });
  if (flags.mem0) {
    const mem0 = await openMem0(flags.mem0, async (text) => (await embedder.embed([text]))[0]?.vector ?? []);
    stack.defer(mem0.close);
    contenders.push({ name: "mem0", bringIn: mem0.bringIn });
  } else rows.push({ what: "skipped mem0", measured: "give --mem0 FOLDER" });

  const usual = Math.round(median(chats.map(({ turns }) => turns.length)));
  for (const [size, some] of [
    [`about ${usual}`, chats],
    [long.turns.length, [long]],
  ] as const) {
    const timings = await race(contenders, [...some], embedder);
    const medians = timings.map((timed) => median(timed.map(({ ms }) => ms)));
    const baseline = flags.mem0 ? medians.at(-1) : undefined;
    for (const [at, { name }] of contenders.entries()) {
      const timed = timings[at] ?? [];
      const ratio = baseline && name !== "mem0" ? baseline / (medians[at] ?? 0) : undefined;
      const figures = [
        `${inMs(medians[at] ?? 0)} (95%: ${inMs(
          percentile(
            timed.map(({ ms }) => ms),
            0.95,
          ),
        )})`,
        // The long conversation repeats itself, so its questions have no one right turn.
        some === chats && `R@10 ${recallAt(timed, 10).toFixed(1)}`,
        ratio && `${ratio.toFixed(1)} times as fast`,
      ];
      rows.push({
        what: `${name}, ${size} messages`,
        measured: figures.filter(Boolean).join(", "),
        ...(ratio && { target: `${TARGET_RATIO} times mem0`, met: ratio >= TARGET_RATIO }),
      });
    }
  }
  return rows;
}
