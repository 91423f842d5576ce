import { mkdir, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { emptyStorage } from "../../test/storage.ts";
import { eventually } from "../../test/world.ts";
import { openDatabase } from "./database.ts";
import { isDatabaseOutage } from "./outage.ts";

test("after a panic the embedded database is an outage until it can open again, with all that was committed", {
  tags: "pglite",
}, async () => {
  const storage = await emptyStorage();
  onTestFinished(storage.remove);
  const dataDir = storage.env.PERTO_DATA_DIR;
  const logged = [];
  const { db, close } = await openDatabase({ dataDir }, pino({}, { write: (line) => logged.push(line) }));
  onTestFinished(close);
  const add = (word) =>
    db.transaction().execute((trx) => sql`insert into words values (${word})`.execute(trx));
  await sql`create table words (word text)`.execute(db);
  await add("before");

  // In the way of the log's next file, as a full disk would be.
  const obstacle = join(dataDir, "database", "pg_wal", "xlogtemp.42");
  await mkdir(obstacle);
  const overflow = sql`select pg_logical_emit_message(true, '', repeat('x', 50000000))`;
  expect(await overflow.execute(db).catch(isDatabaseOutage)).toBe(true);
  expect(await add("meanwhile").catch(isDatabaseOutage)).toBe(true);
  await eventually(() => expect(logged.join()).toContain("does not open yet"));

  await rmdir(obstacle);
  await eventually(() => add("after"));
  expect((await sql`select word from words`.execute(db)).rows).toEqual([
    { word: "before" },
    { word: "after" },
  ]);
});
