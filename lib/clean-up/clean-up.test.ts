import { sql } from "kysely";
import { expect, test } from "vitest";
import { everythingIn, withDatabase } from "../../test/backups.ts";
import { withEmbedder } from "../../test/rich-history.ts";
import { roomOf } from "../../test/rooms.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { createInvitation } from "../accounts/invitations.ts";
import { DAY } from "../config/clock.ts";
import { Activity } from "../conversation/activity.ts";
import { maintainEmbedded } from "../db/maintain.ts";
import { createLink } from "../rooms/links.ts";
import { removeExpired } from "./expired.ts";
import { removeOldVectors } from "./old-vectors.ts";

const world = useWorld(withEmbedder);
const values = async (query) => (await query.execute(world.runtime.db)).rows.map(({ value }) => value);
const count = async (table) =>
  (await values(sql`select count(*)::integer as value from ${sql.id("perto", table)}`))[0];

test("what has expired goes, however much there is, and what has not stays", async () => {
  const { db } = world.runtime;
  const [host] = await roomOf(world, "Noor");
  const { user } = host;
  await host.act(createLink);
  await user.say("hello");
  await createInvitation(db, "user", world.clock.now());
  await sql`insert into perto.password_resets values (${user.id}, 'a', 'b', ${world.clock.now()}::timestamptz + '1 hour', 1, now())`.execute(
    db,
  );
  await sql`insert into perto.sessions (user_id, token, expires_at, created_at, updated_at)
    select ${user.id}, n, now() - interval '1 minute', now(), now() from generate_series(1, 1200) as n`.execute(
    db,
  );
  await sql`insert into perto.verifications (identifier, value, expires_at, created_at, updated_at)
    select 'a', 'b', now() + n * interval '1 hour', now(), now() from unnest(array[-1, 1]) as n`.execute(db);
  const tables = ["sessions", "verifications", "invitations", "password_resets", "room_links", "usage_days"];
  await world.runtime.close();

  // With no instance running, only the clean-up writes.
  await withDatabase(world.storage.env, async (db) => {
    const before = await everythingIn(db);
    const left = async (ms) => {
      world.clock.advance(ms);
      await removeExpired({ ...world.runtime, db, activity: new Activity(world.runtime.log) });
      const found = await everythingIn(db);
      const others = Object.keys(before).filter((name) => !tables.includes(name.replace("perto.", "")));
      for (const name of others) expect(found[name], name).toEqual(before[name]);
      return tables.map((table) => found[`perto.${table}`].length);
    };
    expect(await left(0)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(await left(90 * DAY)).toEqual([1, 1, 0, 0, 0, 1]);
    expect(await left(2 * DAY)).toEqual([1, 1, 0, 0, 0, 0]);
    await createInvitation(db, "user", world.clock.now());
  });

  world.clock.advance(8 * DAY);
  world.runtime = await world.open();
  await eventually(async () => expect(await count("invitations"), "an instance does it unasked").toBe(0));
});

test("a replaced embedder's vectors go after a week, and come back if it does", async () => {
  const embedders = () =>
    values(sql`select embedder as value from perto.message_vectors union select embedder from perto.claim_vectors
      union select embedder from perto.page_vectors order by 1`);
  const after = async (ms) => {
    await world.settle();
    world.clock.advance(ms);
    await removeOldVectors(world.runtime);
    return embedders();
  };
  await (await world.join()).say("I have a dog named Rex");
  expect(await after(0)).toEqual(["scripted"]);
  const vectors = await count("message_vectors");

  await world.restart({ PERTO_EMBEDDING_MODEL: "newer" });
  await after(0);
  expect(await after(6 * DAY)).toEqual(["newer", "scripted"]);
  expect(await after(DAY)).toEqual(["newer"]);
  expect(await count("message_vectors")).toBe(vectors);

  await world.restart();
  expect(await after(0)).toEqual(["newer", "scripted"]);
  expect(await count("message_vectors")).toBe(2 * vectors);
});

test("the embedded database reuses the space of dead rows, and trims its log", {
  tags: ["pglite"],
}, async () => {
  const { db } = world.runtime;
  await sql`create table public.churn as select repeat('x', 1000) from generate_series(1, 10000)`.execute(db);
  const churn = async () => {
    await sql`delete from public.churn`.execute(db);
    await maintainEmbedded(db);
    await sql`insert into public.churn select repeat('y', 1000) from generate_series(1, 10000)`.execute(db);
    return values(sql`select pg_relation_size('public.churn')::integer as value`);
  };
  const [first] = await churn();
  expect(await churn()).toEqual([first]);
  await maintainEmbedded(db);
  const [behind] = await values(
    sql`select (pg_current_wal_lsn() - redo_lsn)::integer as value from pg_control_checkpoint()`,
  );
  expect(behind).toBeLessThan(17 * 2 ** 20);
});
