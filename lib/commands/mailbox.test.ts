import { randomUUID } from "node:crypto";
import { readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../test/storage.ts";
import { answerRequests, askServer } from "./mailbox.ts";

async function dataFolder() {
  const { path, remove } = await scratchFolder();
  onTestFinished(remove);
  const files = () => readdirSync(path);
  return { path, files, modes: () => files().map((name) => statSync(join(path, name)).mode & 0o777) };
}

test("a request is carried out once, is for its owner's eyes, and leaves nothing behind", async () => {
  const { path, files, modes } = await dataFolder();
  const asked = askServer(path, "admin", ["reset-link", "../a b@example.org"]);
  await vi.waitUntil(() => files()[0]?.endsWith(".request"), { timeout: 20_000 });
  expect(modes()).toEqual([0o600]);
  const answer = vi.fn(async () => ({ output: "a link" }));
  await answerRequests(path, answer);
  await answerRequests(path, answer);
  expect(await asked).toEqual({ output: "a link" });
  expect(answer.mock.calls).toEqual([["admin", '["reset-link","../a b@example.org"]']]);
  expect(files()).toEqual([]);
});

test("what a killed command left is removed and not carried out, and an answer is for its owner's eyes", async () => {
  const { path, files, modes } = await dataFolder();
  for (const kind of ["request", "answer", "draft"]) {
    const file = join(path, `admin.${randomUUID()}.${kind}`);
    writeFileSync(file, '["old"]');
    utimesSync(file, 0, 0);
  }
  const stem = `admin.${randomUUID()}`;
  writeFileSync(join(path, `${stem}.request`), '["new"]');
  const answer = vi.fn(async () => ({ output: "a link" }));
  await answerRequests(path, answer);
  expect(answer.mock.calls).toEqual([["admin", '["new"]']]);
  expect([files(), modes()]).toEqual([[`${stem}.answer`], [0o600]]);
});
