import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { currentCode } from "../bin/demo/describe.ts";
import { claimFolder, emptyFolder, readFilled } from "../bin/demo/folder.ts";
import { HABITS } from "../bin/demo/habits.ts";
import { DEFAULT_RECIPE, readOptions } from "../bin/demo/options.ts";
import { population } from "../bin/demo/population.ts";
import { requireFreePort } from "../bin/demo/serve.ts";
import { DAY, HOUR } from "../lib/config/clock.ts";
import { DEMO_MARK } from "../lib/config/demo.ts";
import { client, freePort, startServer } from "./server.ts";
import { scratchFolder } from "./storage.ts";

const scratch = await scratchFolder();
afterAll(scratch.remove);

function folder(name, files = {}) {
  const path = join(scratch.path, name);
  mkdirSync(path);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text);
  return path;
}

test.for([1, 7, DEFAULT_RECIPE.days])("a population of %i days has everyone, and ends now", (days) => {
  const end = Date.parse("2027-03-10T15:00:00Z");
  const users = population({ ...DEFAULT_RECIPE, days }, end);
  const times = users.flatMap((user) => user.times);
  const consenting = users.filter((user) => user.consents.analytics).length;

  expect(users.filter((user) => user.times.length > 0)).toHaveLength(DEFAULT_RECIPE.users);
  expect(users.flatMap((user) => user.goal ?? [])).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(users.map((user) => user.habit)).toEqual(expect.arrayContaining(Object.values(HABITS)));
  expect(new Set(users.map((user) => user.locale))).toEqual(new Set(["en", "pt"]));
  expect(consenting).toBeGreaterThan(150);
  expect(consenting).toBeLessThan(users.length);
  expect(Math.min(...times)).toBeGreaterThanOrEqual(end - days * DAY - 4 * HOUR);
  expect(Math.max(...times)).toBeLessThan(end);
});

test.for([
  [["--users", "0"], "--users must be a whole number from 1 to 2000"],
  [["--days", "1.5"], "--days must be a whole number"],
  [["--dir", ""], "--dir must name a folder"],
  [["--wipe"], "Unknown option '--wipe'"],
])("%j is refused, with the usage", ([args, message]) => {
  expect(() => readOptions(args)).toThrow(message);
  expect(() => readOptions(args)).toThrow("Usage: npm run demo");
});

test("only a folder that the demo made is emptied", () => {
  const [real, foreign] = [folder("real"), folder("foreign", { "notes.txt": "mine" })];
  const link = join(scratch.path, "link");
  symlinkSync(real, link);
  for (const dir of [real, join(real, "inside"), scratch.path, join(link, "inside")])
    expect(() => claimFolder(dir, [real])).toThrow("overlaps Perto's own data folder");
  expect(() => claimFolder(foreign, [real])).toThrow("holds files that the demo did not make");
  expect(() => claimFolder(join(foreign, "notes.txt"), [real])).toThrow("is not a folder");
  expect([readdirSync(real), readdirSync(foreign)]).toEqual([[], ["notes.txt"]]);
});

test("an interrupted demo is filled again and served, and touches nothing that the settings name", {
  tags: "slow",
}, async () => {
  let connections = 0;
  const decoy = createServer((socket) => {
    connections++;
    socket.destroy();
  }).listen(0, "127.0.0.1");
  await once(decoy, "listening");
  onTestFinished(() => decoy.close());
  const address = `127.0.0.1:${decoy.address().port}`;
  const real = folder("operator");
  const file = `DATABASE_URL=postgres://${address}/perto\nPERTO_FILES_DIR=${real}\nSMTP_URL=smtp://${address}`;
  const env = {
    PERTO_ENV_FILE: join(folder("project", { ".env": file }), ".env"),
    PERTO_DATA_DIR: real,
    SUPABASE_URL: `http://${address}`,
    SUPABASE_SECRET_KEY: "secret",
    OPENAI_BASE_URL: `http://${address}/v1`,
    PERTO_CHAT_MODEL: "paid",
    PORT: await freePort(),
  };
  const dir = folder("demo", { [DEMO_MARK]: "{}", "master.key": "half written" });
  const demo = ["bin/demo.ts", "--dir", dir];
  const flags = ["--users", "4", "--days", "2", "--port", String(env.PORT)];
  const server = await startServer(env, [process.execPath, "--liftoff-only", ...demo, ...flags]);
  onTestFinished(() => server.stop());

  const { password, staff } = readFilled(dir);
  const signIn = async (email) => {
    const someone = client(server.url);
    const { headers } = await someone.call("POST", "/api/auth/sign-in/email", { email, password });
    // Staff get a challenge in place of a session.
    const cookies = headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    someone.cookie = cookies.join("; ");
    return someone;
  };
  const user = await signIn("level2@demo.example");
  expect((await user.get("/api/v1/relationships/ana")).body.level).toBe(2);
  expect((await user.say("what did you have for lunch?")).body.reply.status).toBe("done");

  const admin = await signIn(staff[0].email);
  await admin.call("POST", "/api/auth/two-factor/verify-totp", { code: currentCode(staff[0].totpKey) });
  const page = (await (await admin.fetch("/admin")).text()).replaceAll(/<script.*?<\/script>/gs, "");
  expect(page).toMatch(/<strong[^>]*>Demo data/);
  expect(page).toMatch(/>Guest \w{4}</);
  const download = await admin.fetch("/admin/export");
  expect(download.headers.get("content-disposition")).toContain("perto-demo-");
  expect(await download.text()).toContain("about,data,,,,,demo");

  expect(() => emptyFolder(dir)).toThrow("A demo is running");
  await expect(requireFreePort(env.PORT)).rejects.toThrow("--port");
  expect(await server.stop()).toBe(0);
  const again = (...more) =>
    spawnSync(process.execPath, [...demo, "--no-serve", ...more], { env, encoding: "utf8" });
  expect(again().stdout).toMatch(new RegExp(`from before.*stand-in.*${password}.*${staff[1].totpKey}`, "s"));
  expect(again("--users", "7").stderr).toContain("Add --fresh");
  expect([connections, readdirSync(real)]).toEqual([0, []]);
});
