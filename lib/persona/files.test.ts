import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/storage.ts";
import { readPersona } from "./files.ts";

async function anaWith(file, edit) {
  const { path, remove } = await scratchFolder();
  onTestFinished(remove);
  await cp("personas/ana", path, { recursive: true });
  await writeFile(join(path, file), edit(await readFile(join(path, file), "utf8")));
  return readPersona(path);
}

test("a file saved on Windows reads the same", async () => {
  const saved = await anaWith(
    "pages/level-01.yaml",
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n\r\n`,
  );
  expect(saved).toEqual(await readPersona("personas/ana"));
});

test.for([
  ["related: [", "related: [nowhere, ", /names a missing page, "nowhere"/],
  ["level: 1", "level: 11", /above the last level/],
  ["subject: studies", "subject: gossip", /unknown subject/],
  ["id: city-of-arcades", "id: under-the-table", /two pages have the id "under-the-table"/],
  ["type: personal", "type: secret", /level-01\.yaml.*\[1\]\.type/s],
  ["  tags:", " tags: [", /level-01\.yaml.* at line \d+/],
])("changing %j to %j is refused with its cause", async ([from, to, cause]) => {
  await expect(anaWith("pages/level-01.yaml", (text) => text.replace(from, to))).rejects.toThrow(cause);
});
