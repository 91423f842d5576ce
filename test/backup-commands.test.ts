import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { masterKeyIn, withDatabase } from "./backups.ts";
import { hasPooler, startPooler } from "./pooler.ts";
import { runProgram } from "./program.ts";
import { startScriptedModel } from "./scripted-model.ts";
import { client, scriptedEnv, startServer } from "./server.ts";
import { emptyStorage, onPostgresServer, scratchFolder } from "./storage.ts";

const PERTO = [process.execPath, `${process.cwd()}/bin/perto.js`];

/** An empty database as a host gives one: pgvector is there, and its owner is no superuser. */
async function hostedDatabase() {
  const storage = await emptyStorage();
  const url = new URL(storage.env.DATABASE_URL);
  const role = `perto_test_${randomUUID().slice(0, 8)}`;
  const run = (DATABASE_URL, text) => withDatabase({ DATABASE_URL }, (db) => sql.raw(text).execute(db));
  await run(
    url.href,
    `create role ${role} login password 'test'; alter database ${url.pathname.slice(1)} owner to ${role};
    create schema extensions authorization ${role}; create extension vector with schema extensions`,
  );
  const pooler = await startPooler(Object.assign(url, { username: role, password: "test" }).href);
  onTestFinished(async () => {
    await pooler.stop();
    await storage.remove();
    await run(process.env.TEST_DATABASE_URL, `drop role ${role}`);
  });
  return { ...storage.env, DATABASE_URL: pooler.url, PERTO_DATABASE_CA: pooler.ca };
}

test("the commands move a running embedded install to a pooled server, where its user carries on", {
  tags: ["slow"],
  skip: !onPostgresServer || !hasPooler,
  timeout: 600_000,
}, async () => {
  const [model, laptop, typedIn] = await Promise.all([
    startScriptedModel(),
    scratchFolder(),
    scratchFolder(),
  ]);
  onTestFinished(() => Promise.all([model.close(), laptop.remove(), typedIn.remove()]));
  const perto = (env, ...words) =>
    runProgram([...PERTO, ...words], { ...env, PERTO_ENV_FILE: "" }, typedIn.path);
  async function start(env) {
    const server = await startServer({ ...env, ...scriptedEnv(model) });
    onTestFinished(() => server.stop());
    return server;
  }

  const embedded = { PERTO_DATA_DIR: laptop.path };
  const first = await start(embedded);
  const before = client(first.url);
  await before.signUp("noor@example.org");
  await before.call("PUT", "/api/v1/me", { adult: true });
  await before.say("My tortoise sleeps under the piano");
  const transcript = await before.transcript();
  expect(await perto(embedded, "backup", "move.backup")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Wrote and checked"),
  });
  await first.stop();

  const keyless = await hostedDatabase();
  expect(await perto(keyless, "restore", "move.backup")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("needs master key"),
  });
  const hosted = { ...keyless, PERTO_MASTER_KEY: masterKeyIn(embedded) };
  expect(await perto(hosted, "restore", "move.backup")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Restored 1 account and 3 messages"),
  });

  const { url } = await start(hosted);
  expect(await client(url, { cookie: before.cookie }).transcript()).toEqual(transcript);
  const after = client(url);
  await after.call("POST", "/api/auth/sign-in/email", {
    email: "noor@example.org",
    password: "correct horse",
  });
  const found = await after.get("/api/v1/memories/search?persona=ana&q=tortoise&kind=episode");
  expect(JSON.stringify(found.body)).toContain("under the piano");
  model.next("Still here.");
  expect((await after.say("Are you there?")).body.reply.text).toBe("Still here.");

  expect((await perto(hosted, "backup", "again.backup")).code).toBe(0);
  expect((await perto(hosted, "restore", "again.backup", "--check")).stdout).toContain("5 messages");
});
