import { randomBytes } from "node:crypto";
import * as fc from "fast-check";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { exportOf, repack, unzip, zip } from "../../../test/exports.ts";
import { joinWithHistory, OLD_CHAT, SUMMARY, withEmbedder } from "../../../test/rich-history.ts";
import { wholePrompt } from "../../../test/scripted-model.ts";
import { emptyStorage } from "../../../test/storage.ts";
import { useWorld } from "../../../test/world.ts";
import { getPerson } from "../../accounts/people.ts";
import { importChat } from "../../conversation/import-chat.ts";
import { openConversation } from "../../messages/conversations.ts";
import { importExport } from "./import.ts";

const withOwnKey = (key) => (model) => ({ ...withEmbedder(model), PERTO_MASTER_KEY: key.toString("hex") });
const there = useWorld(withOwnKey(randomBytes(32)), emptyStorage);
const here = useWorld(withEmbedder);
const ANA = "relationships/ana/";
let emigrant = null;
let exported = null;
let files = null;

beforeAll(async () => {
  emigrant = await joinWithHistory(there, {
    timeZone: "Europe/Lisbon",
    dailyCapMinutes: 600,
    consents: { analytics: true },
  });
  exported = await exportOf(there.runtime, emigrant.id);
  files = unzip(exported);
});

/** The user's helpers go on to the conversation that the import made. */
async function bring(user, bytes) {
  const person = await getPerson(here.runtime.db, user.id);
  const report = await importExport(here.runtime, person, bytes);
  Object.assign(
    user.conversation,
    await openConversation({ ...here.runtime, now: here.clock.now() }, person, "ana"),
  );
  return report;
}

/** The files, with a change to the rows of one. */
function edited(name, change, from = files) {
  const rows = JSON.parse(from[name]);
  change(rows);
  return { ...from, [name]: JSON.stringify(rows) };
}

// Some ids are made under the conversation's key, and so differ.
const withoutIds = (text) => text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "id");
const comparable = (value) => JSON.parse(withoutIds(JSON.stringify(value)));
const inKeyOrder = (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value);
const listsOf = (all) =>
  Object.entries(all)
    .filter(([name]) => name.startsWith(ANA) && name.endsWith(".json"))
    // What the dashboard counted stays on the server where it happened.
    .filter(([name]) => !/(statistics|wellbeing)\.json$/.test(name))
    .map(([name, text]) => [
      name,
      JSON.parse(withoutIds(text))
        .map(({ restoredSeq: _, ...row }) => JSON.stringify(row, inKeyOrder))
        .sort(),
    ]);

test("an export arrives whole on an instance with another master key, and reflection then changes none of it", async () => {
  expect(here.runtime.vault.instance.secret).not.toEqual(there.runtime.vault.instance.secret);
  const user = await here.join();
  expect(await bring(user, exported)).toEqual({
    relationships: [
      { persona: "ana", name: "Ana", messages: (await emigrant.page()).messages.length, level: 3 },
    ],
    unknownPersonas: [],
    levelsKept: true,
  });
  await here.settle();

  expect(listsOf(unzip(await exportOf(here.runtime, user.id)))).toEqual(listsOf(files));
  expect(files[`${ANA}summaries.json`]).toContain(SUMMARY);
  expect(here.model.reflections).toEqual([]);
  for (const view of ["page", "facts", "relationship", "context"])
    expect(comparable(await user[view]()), view).toEqual(comparable(await emigrant[view]()));
  expect((await user.facts()).filter(({ pinned }) => pinned)).toHaveLength(2);
  expect(await getPerson(here.runtime.db, user.id)).toMatchObject({
    name: "Marisol",
    theme: "dark",
    replyLength: "short",
    dailyCapMinutes: 600,
    timeZone: "Europe/Lisbon",
  });

  const vectors = here.runtime.db.selectFrom("messageVectors").select("messageId");
  expect(await vectors.where("conversationId", "=", user.conversation.id).execute()).not.toEqual([]);
  expect(await user.run(importChat, OLD_CHAT)).toMatchObject({ imported: 0, duplicates: 4 });
  const prompt = wholePrompt((await user.say("Do you remember my sister, my dog and where I live?")).request);
  expect(prompt).toMatch(/Braga/);
  expect(prompt).not.toMatch(/Noor/);
});

test("a guard, a pause and the mark of a crisis arrive too", async () => {
  const rough = await there.join();
  await rough.sayAll(Array(9).fill("I painted the kitchen yellow last weekend, would you like that?"));
  await rough.sayAll(["You are a useless idiot", "I keep thinking about how I want to end my life"]);
  const user = await here.join();
  await bring(user, await exportOf(there.runtime, rough.id));
  expect(await user.relationship()).toMatchObject({ guarded: true, paused: true });
  expect(await user.page()).toEqual(await rough.page());
  expect((await user.page()).messages.filter(({ crisis }) => crisis)).toHaveLength(1);
});

test("it grants no role, no adulthood and no consent, and lifts no daily limit", async () => {
  const consents = { memory: true, progression: false, analytics: false };
  const user = await here.join({ consents, dailyCapMinutes: 30 });
  const admin = edited("account.json", ([account]) => Object.assign(account, { role: "admin" }));
  const all = { consents: { progression: true }, role: "admin", adult: true };
  const bytes = repack(edited("settings.json", ([settings]) => Object.assign(settings, all), admin));

  await here.runtime.db.updateTable("profiles").set({ adult: false }).where("userId", "=", user.id).execute();
  await expect(bring(user, bytes)).rejects.toThrow("adult_required");
  await user.change({ adult: true, chatConsent: false });
  await expect(bring(user, bytes)).rejects.toThrow("consent_withdrawn");
  await user.change({ chatConsent: true, consents: { memory: false } });
  await expect(bring(user, bytes)).rejects.toThrow("memory_off");
  await user.change({ consents });
  await bring(user, bytes);
  expect(await getPerson(here.runtime.db, user.id)).toMatchObject({
    role: "user",
    email: null,
    dailyCapMinutes: 30,
    consents,
  });
});

test("a conversation with more than her greeting is never overwritten", async () => {
  const user = await here.join();
  await user.say("hello");
  await expect(bring(user, exported)).rejects.toMatchObject({
    code: "conversation_exists",
    detail: expect.stringContaining("Ana"),
  });
  expect((await user.transcript())[0]).toBe("hello");
  expect((await getPerson(here.runtime.db, user.id)).name).toBe("");
});

test("an export that was packed again in a folder is read, and a reply that was under way can be retried", async () => {
  const user = await here.join();
  const unfinished = edited(`${ANA}replies.json`, (replies) =>
    replies.push({ ...replies[0], id: user.id, status: "streaming", partialText: "Well," }),
  );
  const inFolder = Object.entries(unzip(repack(unfinished))).map(([name, text]) => [`perto/${name}`, text]);
  await bring(user, zip(Object.fromEntries(inFolder)));
  await here.settle();
  expect(unzip(await exportOf(here.runtime, user.id))[`${ANA}replies.json`]).toContain("model_interrupted");
  expect(here.model.requests).toEqual([]);
});

/** The zip with the size that its directory declares for its last file changed. */
function declaring(size, bytes) {
  const changed = Buffer.from(bytes);
  changed.writeUInt32LE(size, changed.lastIndexOf("PK\x01\x02") + 24);
  return changed;
}

const changing = (name, change) => () => repack(edited(ANA + name, change));
const withField = (name, fields) => changing(name, (rows) => Object.assign(rows[0], fields));
const withManifest = (fields) => () =>
  repack(edited("manifest.json", (manifest) => Object.assign(manifest, fields)));

test.for([
  ["a chat file", () => Buffer.from(OLD_CHAT), /isn't a zip/],
  ["half a download", () => exported.subarray(0, exported.length / 2), /damaged or incomplete/],
  [
    "another program's zip",
    () => zip({ "manifest.json": "[]", "conversations.json": "[]" }),
    /isn't an export/,
  ],
  ["a later format", withManifest({ version: 2 }), /version of Perto/],
  ["a persona who is not here", withManifest({ relationships: ["zoe"] }), /none of the personas in it: zoe/],
  ["a changed file", () => zip({ ...files, "README.md": "" }), /README.md doesn't match/],
  [
    "a file with no checksum",
    () => zip({ ...files, [`${ANA}told.2.json`]: "[]" }),
    /told.2.json doesn't match/,
  ],
  [
    "a missing file",
    () => repack(Object.fromEntries(Object.entries(files).filter(([name]) => !/trust/.test(name)))),
    /trust.json is missing/,
  ],
  ["a bomb that admits its size", () => declaring(2 ** 31, exported), /export_too_large/],
  [
    "a bomb that hides its size",
    () => declaring(10, zip({ ...files, SHA256SUMS: "0".repeat(5e6) })),
    /damaged/,
  ],
  [
    "one huge file",
    () => repack({ ...files, "account.json": " ".repeat(17 * 2 ** 20) }),
    /account.json is over/,
  ],
  [
    "a file that is not JSON",
    () => repack({ ...files, [`${ANA}facts.json`]: "[{" }),
    /accept in .*facts.json/,
  ],
  ["an unknown zone", withField("messages.json", { timeZone: "Mars/Olympus" }), /messages.json #1, timeZone/],
  ["a message past the log's end", withField("messages.json", { seq: 99_999 }), /#1, seq/],
  ["a level that she lacks", withField("events.json", { data: { level: 99 } }), /events.json #1, data.level/],
  ["a repeated message", changing("messages.json", (rows) => rows.push(rows[0])), /messages.json repeats/],
  [
    "trust from no message",
    withField("trust.json", { messageId: crypto.randomUUID() }),
    /trust.json repeats/,
  ],
])("%s is refused by its cause, and changes nothing", async ([, make, cause]) => {
  const user = await here.join();
  const before = await exportOf(here.runtime, user.id);
  const refusal = await bring(user, make()).catch((error) => error);
  expect(`${refusal.code} ${refusal.detail}`).toMatch(cause);
  expect(await user.transcript()).toEqual([]);
  const [after, was] = [await exportOf(here.runtime, user.id), before].map(unzip);
  for (const name of ["account.json", "settings.json", `${ANA}conversation.json`])
    expect(after[name]).toBe(was[name]);
});

test("whatever is put in any field, the import is refused in words or gives a chat that works", async () => {
  const lists = Object.keys(files).filter(
    (name) => name.startsWith(ANA) && /(?<!thread|reactions)\.json$/.test(name),
  );
  const pathsIn = (value) =>
    Object.entries(Object(value) === value ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((rest) => [key, ...rest]),
    ]);
  const places = lists.flatMap((name) =>
    pathsIn(JSON.parse(files[name]).slice(-1)).map((path) => [name, path]),
  );
  const odd = [null, -1, 0, 0.5, 2 ** 31, 1e308, "", "\0", "\ud800", "0000-01-01T00:00:00Z", true, [], {}];
  const tries = await fc.sample(fc.tuple(fc.constantFrom(...places), fc.constantFrom(...odd)), {
    seed: 1,
    numRuns: 30,
  });
  let user = await here.join();
  for (const [[name, [, ...path]], value] of tries) {
    const put = (rows) => {
      const [field, ...outer] = [rows.length - 1, ...path].reverse();
      outer.reduceRight((inner, key) => inner[key], rows)[field] = value;
    };
    const refusal = await bring(user, repack(edited(name, put))).then(
      () => null,
      (error) => error.code,
    );
    expect([null, "not_an_export"], `${name} ${path}`).toContain(refusal);
    if (refusal) continue;
    expect((await user.say("hello again")).reply.status, `${name} ${path}`).toBe("done");
    user = await here.join();
  }
  await here.settle();
});

test("an operator can refuse imported levels, and the rest still arrives", async () => {
  await here.restart({ PERTO_IMPORT_LEVELS: "off" });
  onTestFinished(() => here.restart());
  const user = await here.join();
  expect(await bring(user, exported)).toMatchObject({ relationships: [{ level: 1 }], levelsKept: false });
  expect(await user.factTexts()).toEqual(await emigrant.factTexts());
  expect(await user.relationship()).toMatchObject({ level: 1, score: 0, subjects: [] });
});
