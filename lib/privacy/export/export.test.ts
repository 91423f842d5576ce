import { hash, randomUUID } from "node:crypto";
import { sql } from "kysely";
import { beforeAll, expect, test } from "vitest";
import { exportOf, unzip } from "../../../test/exports.ts";
import { longChatFile } from "../../../test/long-chat.ts";
import { pagesIn } from "../../../test/phrases.ts";
import { ANAS_PAGES, joinWithHistory, withEmbedder } from "../../../test/rich-history.ts";
import { hostRoom } from "../../../test/rooms.ts";
import { useWorld } from "../../../test/world.ts";
import { recordAudit } from "../../accounts/audit.ts";
import { getPerson } from "../../accounts/people.ts";
import { HOUR } from "../../config/clock.ts";
import { importChat } from "../../conversation/import-chat.ts";
import { readChatFile } from "../../messages/sillytavern/read-chat.ts";
import { sweepAfterErasures } from "../erase.ts";
import { ACCOUNT_DATASETS, TABLES_LEFT_OUT } from "./account-datasets.ts";
import { RELATIONSHIP_DATASETS, ROOM_DATASETS } from "./describe.ts";
import { exportAccount } from "./export.ts";
import { PERSONA_DATASETS } from "./persona-datasets.ts";

const world = useWorld(withEmbedder);
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const STAFF_ID = randomUUID();
let user = null;
let files = null;
const rowsOf = (name) => JSON.parse(files[`relationships/ana/${name}.json`]);

beforeAll(async () => {
  await (await world.join({ name: "Somebody Else" })).say("my secret fruit is the kumquat");
  user = await joinWithHistory(world);
  await (await hostRoom(world, user, "Mari")).send("hello all");
  const byStaff = { actorId: STAFF_ID, action: "signed_out", targetId: user.id };
  await recordAudit(world.runtime.db, byStaff, world.clock.now());
  files = unzip(await exportOf(world.runtime, user.id));
});

test("every column is exported or deliberately left out", async () => {
  const { rows } = await sql`select table_name, column_name from information_schema.columns
    where table_schema = 'perto'`.execute(world.runtime.db);
  const inDatabase = rows
    .filter(({ tableName }) => !(camel(tableName) in TABLES_LEFT_OUT))
    .map(({ tableName, columnName }) => camel(`${tableName}.${columnName}`));
  const accountedFor = [
    ...ACCOUNT_DATASETS,
    ...PERSONA_DATASETS,
    ...RELATIONSHIP_DATASETS,
    ...ROOM_DATASETS,
  ].flatMap(({ table, owner, within, fields, leftOut }) =>
    [
      owner,
      within ?? owner,
      ...Object.entries(fields).map(([name, field]) => field.column ?? name),
      ...Object.keys(leftOut ?? {}),
    ].map((column) => `${table}.${column}`),
  );
  expect([...new Set(accountedFor)].sort()).toEqual(inDatabase.sort());
});

test("every file has its checksum, and every field its description", () => {
  const { SHA256SUMS, ...listed } = files;
  const sums = Object.entries(listed).map(([name, text]) => `${hash("sha256", text)}  ${name}\n`);
  expect(SHA256SUMS).toBe(sums.join(""));

  for (const [name, text] of Object.entries(files).filter(([each]) => /\.jsonl?$/.test(each))) {
    const section = files["README.md"]
      .split(`## ${name.replace("/ana/", "/<persona>/").replace(/^rooms\/.+\//, "rooms/<id>/")}\n`)[1]
      .split("##")[0];
    const rows = name.endsWith("l")
      ? text
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : JSON.parse(text);
    for (const field of new Set([rows].flat().flatMap(Object.keys)))
      expect(section).toContain(`- \`${field}\`: `);
  }
});

test("it holds the messages, memories and progress in the clear, with her text marked as an AI's", async () => {
  const messages = rowsOf("messages");
  expect(messages.map(({ text }) => text).slice(1)).toEqual(await user.transcript());
  expect(new Set(messages.map(({ role, aiGenerated }) => `${role} ${aiGenerated}`))).toEqual(
    new Set(["user false", "assistant true"]),
  );
  expect(rowsOf("facts").map(({ claim }) => claim.text)).toContain("Lives in Braga");
  expect(rowsOf("relationship")).toMatchObject([{ level: 3, tone: "romantic" }]);
  expect(rowsOf("wellbeing")).toEqual([
    { day: "2027-03-10", signs: { longSitting: false, lateNight: false, referral: false } },
  ]);
  expect(JSON.parse(files["staff-actions.json"])).toMatchObject([
    { action: "signed_out", by: "staff", to: "you" },
  ]);
  for (const { file } of RELATIONSHIP_DATASETS) expect(rowsOf(file), file).not.toEqual([]);
});

test("it holds no secret, nothing of anyone else's and no page that she has not told", async () => {
  const everything = Object.values(files).join("\n");
  const { rows } = await sql`select token from perto.sessions where user_id = ${user.id}`.execute(
    world.runtime.db,
  );
  const { secret } = user.conversation.key;
  for (const hidden of [
    rows[0].token,
    secret.toString("hex"),
    secret.toString("base64"),
    "kumquat",
    "Somebody",
    STAFF_ID,
  ])
    expect(everything).not.toContain(hidden);
  expect(everything).not.toContain('"type":"Buffer"');
  expect(pagesIn(everything, ANAS_PAGES)).toEqual(rowsOf("told").map(({ pageId }) => pageId));
});

test("the chat reads back as SillyTavern's, with what was forgotten hidden", () => {
  const chat = files["relationships/ana/chat.jsonl"];
  const { messages, skipped } = readChatFile(chat, "Asia/Tokyo");
  const [forgotten, kept] = [true, false].map((is) =>
    rowsOf("messages").filter((row) => row.forgotten === is),
  );
  expect(messages).toMatchObject(kept.map(({ role, text, at }) => ({ role, text, at: new Date(at) })));
  expect(skipped.map(({ reason }) => reason)).toEqual(forgotten.map(() => "hidden"));
  expect(forgotten).not.toEqual([]);
  for (const { is_user, extra } of chat
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line)))
    expect(extra.ai_generated ?? false).toBe(!is_user);
});

test("what waits in the storage is sealed, and goes when it is read, given up or an hour old", async () => {
  const { runtime } = world;
  const begin = async () => exportAccount(runtime, await getPerson(runtime.db, user.id));
  const [read, givenUp] = [await begin(), await begin(), await begin()];
  await expect(begin()).rejects.toThrow("export_busy");
  for (const name of await runtime.files.list("exports"))
    expect(Buffer.from(await runtime.files.get("exports", name)).includes("manifest.json")).toBe(false);

  expect(await new Response(read.body).bytes()).toHaveLength(read.size);
  await givenUp.body.cancel();
  await sweepAfterErasures(runtime);
  expect(await runtime.files.list("exports")).toHaveLength(1);
  world.clock.advance(HOUR);
  await sweepAfterErasures(runtime);
  expect(await runtime.files.list("exports")).toEqual([]);
});

test("a long chat goes on in further files, with each message once", async () => {
  await world.restart({ PERTO_EMBEDDING_BASE_URL: "", PERTO_EMBEDDING_MODEL: "off" });
  const talker = await world.join();
  await talker.run(importChat, longChatFile(999));
  const long = unzip(await exportOf(world.runtime, talker.id));
  const parts = Object.keys(long).filter((name) => name.includes("/messages."));
  expect(parts).toEqual(["relationships/ana/messages.json", "relationships/ana/messages.2.json"]);
  expect(new Set(parts.flatMap((name) => JSON.parse(long[name]).map(({ id }) => id))).size).toBe(1000);
  expect(readChatFile(long["relationships/ana/chat.jsonl"], "UTC").messages).toHaveLength(1000);
});
