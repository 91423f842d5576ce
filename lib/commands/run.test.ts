import { spawnSync } from "node:child_process";
import { chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/storage.ts";

const SERVER = { uid: 65_534, gid: 65_533 };

test.runIf(process.getuid?.() === 0)("under sudo, a command writes as the data's owner", async () => {
  const { path, remove } = await scratchFolder();
  onTestFinished(remove);
  // No real database, which would take seconds to make: the lock is written before it is opened.
  writeFileSync(join(path, "database"), "");
  for (const each of [path, join(path, "database")]) chownSync(each, SERVER.uid, SERVER.gid);
  const env = { PERTO_DATA_DIR: path, PERTO_ENV_FILE: "" };
  spawnSync(process.execPath, ["bin/admin.ts", "staff"], { env });
  expect(statSync(join(path, "perto.lock"))).toMatchObject(SERVER);
});
