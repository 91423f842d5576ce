// The embedded model's time to its first token, on the prompts of real successive turns. Two users take turns, one
// in a new chat and one whose history fills the window, and reflection's calls to the model run between them. After
// each turn a second copy of the model reads the same prompt cold.
import { randomUUID } from "node:crypto";
import type { LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";
import { appendMessage } from "../../lib/messages/log.ts";
import { STARTER_CHECKPOINT, shortName } from "../../lib/models/embedded/catalog.ts";
import { loadChatModel } from "../../lib/models/embedded/chat.ts";
import { fetchCheckpoint } from "../../lib/models/embedded/download.ts";
import type { Runtime } from "../../lib/runtime.ts";
import { type Exchange, longChat, readChatCases } from "../cases.ts";
import { type Member, openBench } from "../harness.ts";
import { say } from "./converse.ts";
import { countFlag, type Flags, inMs, median, type Row } from "./part.ts";

export const FLAGS = {
  gguf: "first-token: a chat model's file (the starter)",
  turns: "first-token: how many turns each user takes after the first (8)",
};

const TARGET_SHARE = 0.4;
const EARLIER_EXCHANGES = 80;

type Call = { options: LanguageModelV4CallOptions; ms: number };

type Turn = { warm: number; cold: number };

/** Notes each streamed call, with the time to its first text. */
function watchCalls(model: LanguageModelV4): Call[] {
  const calls: Call[] = [];
  const doStream = model.doStream.bind(model);
  model.doStream = async (options) => {
    const start = performance.now();
    const call = { options, ms: Number.NaN };
    calls.push(call);
    const { stream } = await doStream(options);
    const watch = new TransformStream({
      transform(part, controller) {
        if (part.type !== "text-start" && Number.isNaN(call.ms)) call.ms = performance.now() - start;
        controller.enqueue(part);
      },
    });
    return { stream: stream.pipeThrough(watch) };
  };
  return calls;
}

/** A number before the system message leaves nothing of any earlier prompt to reuse. */
async function timeCold(
  model: LanguageModelV4,
  { prompt }: LanguageModelV4CallOptions,
  number: number,
): Promise<number> {
  const marked = prompt.map((message) =>
    message.role === "system" ? { ...message, content: `${number} ${message.content}` } : message,
  );
  const start = performance.now();
  await model.doGenerate({ prompt: marked, maxOutputTokens: 1 });
  return performance.now() - start;
}

async function giveHistory(
  { db, clock }: Runtime,
  { conversation }: Member,
  exchanges: Exchange[],
): Promise<void> {
  for (const [at, text] of exchanges.flat().entries())
    await appendMessage(db, conversation, {
      id: randomUUID(),
      authorId: at % 2 === 0 ? conversation.ownerId : null,
      replyId: null,
      text,
      language: "en",
      memorable: true,
      at: clock.now(),
      timeZone: "UTC",
    });
}

function report(chat: string, turns: Turn[]): Row[] {
  const shares = turns.map(({ warm, cold }) => warm / cold);
  const inPercent = (share: number): string => `${Math.round(100 * share)}%`;
  const [warm, cold] = [median(turns.map((turn) => turn.warm)), median(turns.map((turn) => turn.cold))];
  return [
    {
      what: `${chat}, median of ${turns.length} turns`,
      measured: `${inPercent(median(shares))} of cold: ${inMs(warm)} against ${inMs(cold)}`,
      target: `under ${inPercent(TARGET_SHARE)}`,
      met: median(shares) < TARGET_SHARE,
    },
    { what: "  each turn", measured: shares.map(inPercent).join(" ") },
  ];
}

export async function measure(flags: Flags): Promise<Row[]> {
  const count = countFlag(flags, "turns", 8);
  const exchanges = longChat(readChatCases("en"), "en");
  await using stack = new AsyncDisposableStack();
  const { runtime, join, settle, close } = await openBench({ PERTO_RATE_LIMITS: "off" });
  stack.defer(close);
  const { settings, chat } = runtime;
  const users = [
    { name: "a new chat", member: await join("en"), turns: [] as Turn[] },
    { name: "a full window", member: await join("en"), turns: [] as Turn[] },
  ] as const;
  await giveHistory(runtime, users[1].member, exchanges.slice(0, EARLIER_EXCHANGES));
  await settle();
  // The model is to read what is said from here on, and not that backlog.
  await runtime.db.updateTable("extractions").set({ status: "done" }).execute();
  await runtime.db.updateTable("summaries").set({ status: "quotes" }).execute();

  // By its file, since the product asks the starter by name for no reflection.
  const address = flags.gguf ?? (await fetchCheckpoint(settings, STARTER_CHECKPOINT, () => {}));
  if (!(await chat.use({ kind: "embedded", address }))) throw new Error(`Could not load ${chat.failure}`);
  settings.modelReflection = true;
  const calls = watchCalls((await chat.chain())[0]?.model as LanguageModelV4);
  const coldModel = await loadChatModel(address, "cold", settings.contextTokens);
  stack.defer(coldModel.dispose);

  let said = EARLIER_EXCHANGES;
  for (let turn = 0; turn <= count; turn++)
    for (const { member, turns } of users) {
      calls.length = 0;
      await say(runtime, member, exchanges[said++ % exchanges.length]?.[0] ?? "");
      await settle();
      // A reply that her filters turn down is asked for again, on a prompt that is all in the cache.
      const [first] = calls;
      if (first && turn > 0)
        turns.push({ warm: first.ms, cold: await timeCold(coldModel, first.options, said) });
    }
  return [
    { what: "model", measured: shortName(address) },
    ...users.flatMap(({ name, turns }) => report(name, turns)),
  ];
}
