import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { loadConversation } from "../lib/messages/conversations.ts";
import { startRotation } from "../lib/privacy/key-upkeep.ts";
import { readKeyStatus } from "../lib/vault/key-status.ts";
import { requestRotation } from "../lib/vault/rotate-keys.ts";
import { gate } from "./scripted-model.ts";
import { scratchFolder } from "./storage.ts";
import { eventually, useWorld } from "./world.ts";

const world = useWorld();

const keyLines = async () =>
  (await readFile(join(world.runtime.settings.dataDir, "master.key"), "utf8")).trim().split("\n");
const finished = () =>
  eventually(async () =>
    expect(await readKeyStatus(world.runtime)).toMatchObject({
      master: { left: 0, waitingFor: null },
      users: { left: 0 },
    }),
  );

async function expectSameKeys(users) {
  for (const { conversation } of users)
    expect((await loadConversation(world.runtime.db, world.runtime.vault, conversation.id)).key).toEqual(
      conversation.key,
    );
}

function command(words, env = world.storage.env) {
  // The command has to agree with the world's clock on which instances are running.
  const hours = Math.max(0, Math.floor((world.clock.now().getTime() - Date.now()) / 3_600_000));
  return promisify(execFile)(process.execPath, ["--liftoff-only", "bin/keys.ts", ...words.split(" ")], {
    env: { PERTO_ENV_FILE: "", PERTO_CLOCK_OFFSET_HOURS: String(hours), ...env },
  });
}

test("chats, a reply under way, sign-ups, sessions and API keys carry on through rotations", async () => {
  const { auth, settings } = world.runtime;
  const signedIn = await auth.handle(`${settings.url}/api/auth/sign-in/anonymous`, { method: "POST" });
  const cookie = new Headers({ cookie: signedIn.headers.getSetCookie()[0].split(";")[0] });
  const bearer = new Headers({ authorization: `Bearer ${await auth.keys.create(cookie, "script")}` });
  const { id } = (await signedIn.json()).user;

  const users = await Promise.all([world.join(), world.join(), world.join()]);
  const [slow, ...others] = users;
  const rest = gate();
  world.model.next("Before. ", rest, "After.");
  const reply = slow.say("take your time");
  await eventually(() => expect(world.model.requests).toHaveLength(1));
  for (const rotation of ["master", "users", "master"]) {
    const turns = others.map(async (user) =>
      expect((await user.say(`during ${rotation}`)).reply.status).toBe("done"),
    );
    const joining = world.join().then((user) => users.push(user));
    await Promise.all([startRotation(world.runtime, rotation), joining, ...turns]);
    await finished();
  }
  rest.open();
  await reply;
  await world.settle();
  expect(world.logLines.filter((line) => JSON.parse(line).error)).toEqual([]);

  expect(await keyLines()).toHaveLength(3);
  await world.restart({ PERTO_MASTER_KEY: (await keyLines())[0] });
  await expectSameKeys(users);
  expect(await slow.transcript()).toEqual(["take your time", "Before. After."]);
  for (const headers of [cookie, bearer]) expect(await world.runtime.auth.identify(headers)).toBe(id);
});

test("a server takes up an unfinished rotation, and one that its schedule calls for, with nobody asking", async () => {
  await world.restart();
  const user = await world.join();
  await requestRotation(world.runtime, "users");
  const before = (await readKeyStatus(world.runtime)).master.label;
  world.clock.advance(2 * 86_400_000);
  await world.restart({ PERTO_ROTATE_MASTER_KEY_DAYS: "1" });
  await eventually(async () => expect((await readKeyStatus(world.runtime)).master.label).not.toBe(before));
  await finished();
  await expectSameKeys([user]);
});

test("the command rotates beside a running server and without one, and says what is wrong", {
  tags: "slow",
}, async () => {
  const user = await world.join();
  const count = (await keyLines()).length;
  expect((await command("rotate master")).stdout).toMatch(/Copy .*master\.key/);
  await eventually(async () => expect((await readKeyStatus(world.runtime)).listed).toHaveLength(count + 1));
  await finished();
  expect((await readdir(world.runtime.settings.dataDir)).filter((name) => name.startsWith("keys."))).toEqual(
    [],
  );

  await world.runtime.close();
  const { stdout } = await command("rotate master");
  world.runtime = await world.open();
  expect(stdout).toMatch(/:\n {2}\w{8} {2}in use\n {2}\w{8} {2}needed only for older backups\n/);
  expect(await keyLines()).toHaveLength(count + 2);
  for (const key of await keyLines()) expect(stdout).not.toContain(key.slice(0, 8));
  await expectSameKeys([user]);

  const empty = await scratchFolder();
  await expect(command("rotate")).rejects.toThrow("Usage: npm run keys");
  await expect(command("status", { PERTO_DATA_DIR: empty.path })).rejects.toThrow("There is no database in");
  expect(await readdir(empty.path)).toEqual([]);
  await empty.remove();
});
