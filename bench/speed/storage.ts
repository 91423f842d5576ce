// What a user's messages take on a Postgres server, with all that is derived from them. Each message goes
// through a whole turn and its reflection, with the real encoder and a scripted chat model.
import { sql } from "kysely";
import { DAY, MINUTE } from "../../lib/config/clock.ts";
import type { Db } from "../../lib/db/tables.ts";
import { recordRulings } from "../../lib/progression/store.ts";
import { openBench } from "../harness.ts";
import { CONVERSATION_FLAGS, readConversations, rememberVectors } from "./conversations.ts";
import { say } from "./converse.ts";
import { countFlag, type Flags, type Row } from "./part.ts";
import { scratchDatabase } from "./postgres.ts";
import { startScriptedModel } from "./storage-model.ts";

export const FLAGS = {
  ...CONVERSATION_FLAGS,
  accounts: "storage: how many users talk (3)",
  messages: "storage: how many messages each has, hers included (1000)",
};

const TARGET = { bytes: 2_000_000, messages: 1000 };
const TURNS_A_DAY = 10;
const MIN_SHOWN_BYTES = 10_000;

type Size = { name: string; rows: number; heap: number; toast: number; indexes: number };

/** A plain vacuum, as autovacuum does: it frees dead rows' room for reuse, and packs nothing. */
async function readSizes(db: Db): Promise<Size[]> {
  await sql`vacuum`.execute(db);
  const { rows } = await sql<Size>`
    select relname as name, reltuples::float8 as rows,
      pg_relation_size(oid)::float8 as heap,
      coalesce(pg_relation_size(nullif(reltoastrelid, 0)), 0)::float8 as toast,
      (pg_indexes_size(oid) + coalesce(pg_indexes_size(nullif(reltoastrelid, 0)), 0))::float8 as indexes
    from pg_class where relkind = 'r' and relnamespace = 'perto'::regnamespace`.execute(db);
  return rows;
}

function growth(before: Size[], after: Size[], users: number): (Size & { total: number })[] {
  return after
    .map((size) => {
      const earlier = before.find(({ name }) => name === size.name);
      const grown = (key: Exclude<keyof Size, "name">): number => (size[key] - (earlier?.[key] ?? 0)) / users;
      const [heap, toast, indexes] = [grown("heap"), grown("toast"), grown("indexes")];
      return { name: size.name, rows: grown("rows"), heap, toast, indexes, total: heap + toast + indexes };
    })
    .sort((a, b) => b.total - a.total);
}

const inKb = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;

export async function measure(flags: Flags): Promise<Row[]> {
  const chats = readConversations(flags);
  const [users, messages] = [countFlag(flags, "accounts", 3), countFlag(flags, "messages", TARGET.messages)];
  const texts = chats.flatMap(({ turns }) => turns.map(({ text }) => text));
  const textOf = (user: number, at: number): string =>
    texts[(2 * Math.floor((user * texts.length) / users / 2) + at) % texts.length] ?? "";

  await using stack = new AsyncDisposableStack();
  const database = await scratchDatabase(flags);
  stack.defer(database.remove);
  const model = await startScriptedModel();
  stack.defer(model.close);
  let time = Date.now();
  const { runtime, join, settle, close } = await openBench(
    {
      DATABASE_URL: database.url,
      OPENAI_BASE_URL: model.url,
      PERTO_MODEL_REFLECTION: "on",
      PERTO_RATE_LIMITS: "off",
    },
    { clock: { now: () => new Date(time) } },
  );
  stack.defer(close);
  await rememberVectors(runtime.embedder, flags);

  const consents = { memory: true, progression: true, analytics: true };
  // The first user pays for what all share: the persona's vectors, and each table's first page.
  model.reply = textOf(0, 1);
  const first = await join("en", consents);
  await recordRulings(
    runtime.db,
    first.conversation.id,
    [{ kind: "level_reached", level: first.conversation.persona.levels.length }],
    new Date(time),
  );
  await say(runtime, first, textOf(0, 0));
  await settle();
  const before = await readSizes(runtime.db);

  const members = await Array.fromAsync({ length: users }, () => join("en", consents));
  let characters = 0;
  for (let turn = 0; 2 * turn < messages; turn++) {
    for (const [user, member] of members.entries()) {
      const [said, answered] = [textOf(user, 2 * turn), textOf(user, 2 * turn + 1)];
      model.reply = answered;
      await say(runtime, member, said);
      characters += said.length + answered.length;
    }
    time += MINUTE;
    if ((turn + 1) % TURNS_A_DAY > 0) continue;
    await settle();
    await sql`vacuum`.execute(runtime.db);
    time += DAY;
  }
  await settle();

  const tables = growth(before, await readSizes(runtime.db), users);
  const total = tables.reduce((sum, table) => sum + table.total, 0);
  const others = tables.filter((table) => table.total < MIN_SHOWN_BYTES);
  const length = Math.round(characters / users / messages);
  return [
    {
      what: `a user with ${messages} messages of ${length} characters, half of them hers`,
      measured: inKb(total),
      ...(messages === TARGET.messages && {
        target: `at most ${inKb(TARGET.bytes)}`,
        met: total <= TARGET.bytes,
      }),
    },
    ...tables
      .filter((table) => !others.includes(table))
      .map(({ name, rows, heap, toast, indexes, total }) => ({
        what: `  ${name}, ${Math.round(rows)} rows`,
        measured: `${inKb(total)}: rows ${inKb(heap)}, TOAST ${inKb(toast)}, indexes ${inKb(indexes)}`,
      })),
    { what: "  all other tables", measured: inKb(others.reduce((sum, table) => sum + table.total, 0)) },
  ];
}
