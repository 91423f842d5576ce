import { readdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { gate, HANG, refuse, startScriptedModel } from "./scripted-model.ts";
import { adult, client, freePort, scriptedEnv, startServer } from "./server.ts";
import { emptyStorage, onPostgresServer } from "./storage.ts";
import { eventually } from "./world.ts";

const model = await startScriptedModel();
afterAll(model.close);
beforeEach(model.reset);

async function newInstall() {
  const storage = await emptyStorage();
  onTestFinished(storage.remove);
  const PORT = await freePort();
  async function start(extra = {}, command = undefined) {
    const server = await startServer({ ...storage.env, ...scriptedEnv(model), PORT, ...extra }, command);
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  }
  return { folder: storage.env.PERTO_DATA_DIR, start };
}

const unanswered = async (user) => (await user.get("/api/v1/relationships/ana/messages")).body.unanswered;

test("a wrong setting stops the start with its name, from the environment or from a file saved on Windows", {
  tags: "slow",
}, async () => {
  const { folder, start } = await newInstall();
  await expect(start({ PERTO_PACE: "fast" })).rejects.toThrow(
    "exit 1: Perto cannot start. PERTO_PACE must be one of: natural, quick.",
  );
  await expect(
    start({ DATABASE_URL: `postgres://me:secret@127.0.0.1:${await freePort()}/x` }),
  ).rejects.toThrow(/DATABASE_URL .*ECONNREFUSED/);
  await expect(start({ PERTO_DATA_DIR: "package.json" })).rejects.toThrow(/PERTO_DATA_DIR is not a folder/);
  await expect(start({ PORT: new URL(model.url).port })).rejects.toThrow(/PORT \d+.*EADDRINUSE/);

  await writeFile(join(folder, "settings"), '\uFEFFPERTO_SIGNUP="maybe"\r\n\r\n# a note\r\n');
  await expect(start({ PERTO_ENV_FILE: join(folder, "settings") })).rejects.toThrow(
    "PERTO_SIGNUP must be one of",
  );
});

test("a second start on the same data folder is refused, and ending npm frees it", {
  tags: ["pglite", "slow"],
}, async () => {
  const { folder, start } = await newInstall();
  const first = await start({}, ["npm", "start"]);
  await expect(start({ PORT: await freePort() })).rejects.toThrow(
    `Another Perto is already using the data folder ${folder}`,
  );
  expect((await client(first.url).get("/api/health")).status).toBe(200);

  await first.stop();
  expect((await client((await start()).url).get("/api/health")).status).toBe(200);
});

test("the data folder and the output hold no message in plain text, and only the right key opens it", {
  tags: "pglite",
}, async () => {
  const { folder, start } = await newInstall();
  const server = await start();
  const user = await adult(server.url);
  await user.signUp("findable@example.org");
  await user.call("PUT", "/api/v1/me", { adult: true });
  model.next("Your xylophone is safe with me.");
  await user.say("I hid a marzipan badger in the attic");
  model.next(refuse(400, "cannot read: quixotic zeppelin"));
  await user.say("a quixotic zeppelin");
  model.next("Half a kumquat. ", HANG);
  user.say("one more").catch(() => {});
  await eventually(async () => expect(await unanswered(user)).toMatchObject({ text: "Half a kumquat." }));
  await user.get("/api/v1/memories/search?persona=ana&q=marzipan");
  await server.stop("SIGKILL");

  const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) =>
    entry.isFile(),
  );
  const bytes = Buffer.concat([
    Buffer.from(server.output),
    ...(await Promise.all(files.map((file) => readFile(join(file.parentPath, file.name))))),
  ]);
  const found = ["findable@", "marzipan", "xylophone", "zeppelin", "kumquat"].filter((word) =>
    bytes.includes(word),
  );
  // An address is not sealed, so finding it shows that the search would find a message.
  expect(found).toEqual(["findable@"]);

  const keyFile = join(folder, "master.key");
  const key = (await readFile(keyFile, "utf8")).trim();
  expect((await stat(keyFile)).mode & 0o077).toBe(0);
  await rename(keyFile, `${keyFile}.away`);
  await expect(start()).rejects.toThrow("its key is missing. Set PERTO_MASTER_KEY");
  await expect(start({ PERTO_MASTER_KEY: "ab".repeat(32) })).rejects.toThrow(
    "PERTO_MASTER_KEY is not the key",
  );
  await start({ PERTO_MASTER_KEY: key });
  expect(await user.transcript()).toContain("I hid a marzipan badger in the attic");
});

test("a reply under way is finished on shutdown, and written again after a crash", async () => {
  const { start } = await newInstall();
  let server = await start();
  const user = await adult(server.url);

  const rest = gate();
  model.next("First. ", rest, "Finished.");
  user.say("one").catch(() => {});
  await eventually(async () => expect(await unanswered(user)).toMatchObject({ text: "First." }));
  const stopped = server.stop();
  await eventually(() => expect(fetch(server.url)).rejects.toThrow());
  rest.open();
  expect(await stopped).toBe(0);

  server = await start();
  model.next("Second. ", HANG);
  user.say("two").catch(() => {});
  await eventually(async () => expect(await unanswered(user)).toMatchObject({ text: "Second." }));
  await server.stop("SIGKILL");

  model.next("Second, again.");
  await start({ PERTO_CLOCK_OFFSET_HOURS: "1" });
  await eventually(async () =>
    expect((await user.transcript()).slice(1)).toEqual(["one", "First. Finished.", "two", "Second, again."]),
  );
});

test.runIf(onPostgresServer)(
  "on a Postgres server, a second instance follows and stops the first one's reply",
  async () => {
    const { start } = await newInstall();
    const [one, other] = await Promise.all([start(), start({ PORT: await freePort() })]);
    const here = await adult(one.url);
    const there = client(other.url, { cookie: here.cookie });

    model.next("From the first. ", HANG);
    const turn = here.say("hello");
    await eventually(async () => expect(await unanswered(there)).toMatchObject({ text: "From the first." }));
    const rejoined = there.say("hello", (await unanswered(there)).messageId);
    await there.call("POST", "/api/v1/relationships/ana/stop");

    expect((await turn).body.reply).toMatchObject({ status: "stopped", text: "From the first." });
    expect((await rejoined).body.reply).toEqual((await turn).body.reply);
    expect(model.requests).toHaveLength(1);
  },
);
