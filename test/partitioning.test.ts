import { sql } from "kysely";
import { expect, test } from "vitest";
import { readSettings } from "../lib/config/settings.ts";
import { deleteMessage } from "../lib/conversation/revise.ts";
import { openDatabase } from "../lib/db/database.ts";
import { createLog } from "../lib/telemetry/log.ts";
import { useWorld } from "./world.ts";

const world = useWorld((model) => {
  model.embeds = (texts) => texts.map((text) => [text.length, 1, 2]);
  return { PERTO_EMBEDDING_MODEL: "scripted", PERTO_EMBEDDING_BASE_URL: model.url };
});

const names = (list) => list.trim().split(/\s+/);
const keyedBy = (key, list) => names(list).map((table) => [table, key]);

/** Those that grow as a person talks, each with the column that names its owner. */
const LARGE = new Map([
  ...keyedBy(
    "conversation_id",
    `messages replies events message_vectors trust_events disclosures claims claim_vectors retractions extractions
     summaries thread_notes reactions reflection_cursors activity_days wellbeing_days`,
  ),
  ...keyedBy("user_id", "consents usage_days"),
]);

/** A few rows for each person, room or chat. Some are looked up by an address or a token, before the owner is known. */
const FEW_EACH = names(`
  users sessions credentials api_keys profiles keys two_factors password_resets sittings last_uses
  conversations members relationships activity_trails rooms room_members room_links`);

/** The install's own, or short-lived. */
const SHARED = names(`
  personas pages page_vectors instance_settings invitations key_rotation key_holders audit_log staff_requests
  referrals releases lifted_age_locks unlisted_erasures scheduled_tasks verifications rate_limits guesses`);

const query = async (text, db = world.runtime.db) => (await sql.raw(text).execute(db)).rows;
const columnsOf = (table, numbers) => `array(
  select attname::text from unnest(${numbers}) with ordinality as listed (number, place)
  join pg_attribute on attrelid = ${table} and attnum = number order by place)`;

const readIndexes = () =>
  query(`select relname as "table", indisunique as "unique", pg_get_expr(indpred, indrelid) as "where",
      ${columnsOf("indrelid", "indkey")} as columns
    from pg_index join pg_class on oid = indrelid where relnamespace = 'perto'::regnamespace`);

const readForeignKeys = (db = world.runtime.db) =>
  query(
    `select own.relname as "table", other.relname as target, pg_get_constraintdef(foreign_key.oid) as definition,
      ${columnsOf("conrelid", "conkey")} as columns
    from pg_constraint as foreign_key
    join pg_class as own on own.oid = conrelid join pg_class as other on other.oid = confrelid
    where contype = 'f' and own.relnamespace = 'perto'::regnamespace`,
    db,
  );

test("every table is classed, and each unique key of a large one begins with its owner", async () => {
  const tables = await query("select tablename from pg_tables where schemaname = 'perto'");
  expect(tables.map(({ tablename }) => tablename).sort()).toEqual(
    [...LARGE.keys(), ...FEW_EACH, ...SHARED].sort(),
  );
  const keys = (await readIndexes()).filter(({ table, unique }) => unique && LARGE.has(table));
  expect(new Set(keys.map(({ table }) => table)).size).toBe(LARGE.size);
  expect(keys.filter(({ table, columns }) => columns[0] !== LARGE.get(table))).toEqual([]);
});

test("every foreign key has an index, so that no deletion reads other people's rows", async () => {
  const indexes = await readIndexes();
  const serves = (index, { table, columns }) =>
    index.table === table &&
    columns.every((column) => index.columns.slice(0, columns.length).includes(column)) &&
    (index.where === null || columns.some((column) => index.where === `(${column} IS NOT NULL)`));
  const keys = (await readForeignKeys()).filter(({ table }) => !SHARED.includes(table));
  expect(keys.filter((key) => !indexes.some((index) => serves(index, key)))).toEqual([]);
});

test("with every large table partitioned by its owner, a chat goes on, is searched, undone and erased", async () => {
  const user = await world.join();
  await user.say("I have a parrot named Gaspar");
  await world.settle();
  await world.runtime.close();

  const { db, close } = await openDatabase(readSettings(world.storage.env), createLog("silent"));
  const foreignKeys = (await readForeignKeys(db)).filter(
    ({ table, target }) => LARGE.has(table) || LARGE.has(target),
  );
  const statements = [...LARGE].map(
    ([table, key]) => `
      create table perto.parted (like perto.${table} including all) partition by hash (${key});
      create table perto.${table}_0 partition of perto.parted for values with (modulus 2, remainder 0);
      create table perto.${table}_1 partition of perto.parted for values with (modulus 2, remainder 1);
      insert into perto.parted overriding system value select * from perto.${table};
      drop table perto.${table} cascade;
      alter table perto.parted rename to ${table};`,
  );
  for (const { table, definition } of foreignKeys)
    statements.push(`alter table perto.${table} add ${definition};`);
  await query(`do $$ begin ${statements.join("\n")} end $$`, db).finally(close);
  world.runtime = await world.open();

  const { message } = await user.say("I live in Porto");
  expect(await user.factTexts()).toEqual(["Has a parrot named Gaspar", "Lives in Porto"]);
  expect((await user.search({ q: "parrot", kind: "episode" }))[0].text).toContain("Gaspar");
  await user.act(deleteMessage, message.id);
  expect(await user.factTexts()).toEqual(["Has a parrot named Gaspar"]);
  const partitionsInUse = () =>
    query("select distinct tableoid::regclass::text as name from perto.message_vectors");
  expect(await partitionsInUse()).toEqual([{ name: expect.stringMatching(/_[01]$/) }]);
  await world.runtime.db.deleteFrom("users").execute();
  expect(await partitionsInUse()).toEqual([]);
});
