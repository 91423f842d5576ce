import { randomUUID } from "node:crypto";
import sharp from "sharp";
import { expect, test } from "vitest";
import { asFile, pngWith, read, sample, v2, withLore } from "../../test/cards.ts";
import { tablesMentioning } from "../../test/catalog.ts";
import { exportOf, repack, unzip } from "../../test/exports.ts";
import { wholePrompt } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { getPerson } from "../accounts/people.ts";
import { followReply } from "../conversation/follow.ts";
import { chooseGreeting, describeGreeting } from "../conversation/greeting.ts";
import { pageOfMessages } from "../conversation/history.ts";
import { listConversations } from "../conversation/list.ts";
import { describeRelationship } from "../conversation/relationship.ts";
import { searchMemories } from "../conversation/search.ts";
import { send } from "../conversation/send.ts";
import { readFilters, readReport } from "../insights/read-report.ts";
import { openConversation } from "../messages/conversations.ts";
import { applyErasures, eraseAccount, eraseRelationship, sweepAfterErasures } from "../privacy/erase.ts";
import { deletePersona } from "../privacy/erase-persona.ts";
import { importExport } from "../privacy/import/import.ts";
import { recordRulings } from "../progression/store.ts";
import {
  avatarOf,
  createPersona,
  listPersonas,
  readAsAuthor,
  setAvatar,
  updatePersona,
} from "./authoring.ts";
import { exportCard } from "./cards/export-card.ts";
import { importCard, importLorebook } from "./cards/import-card.ts";
import { cardChunk } from "./cards/png.ts";
import { blankDraft } from "./draft.ts";
import { MAX_PERSONAS_PER_USER } from "./limits.ts";
import { offerPersona, publishPersona, unpublishPersona } from "./publishing.ts";

const world = useWorld();
const LAMP = "{{char}} polishes the brass lantern with walnut oil every Thursday.";
const WRECK = "The schooner Petrel sank on Gannet Reef through negligence.";
const CARD = withLore(
  [
    { keys: ["lamp"], content: LAMP, extensions: { sticky: 2 } },
    { keys: ["wreck"], content: WRECK },
  ],
  {
    description: "{{char}} keeps a lighthouse.",
    first_mes: "Ahoy, {{user}}.",
    alternate_greetings: ["Who goes there?"],
    extensions: { note: WRECK },
  },
);
const JSON_V3 = { spec: "v3", format: "json" };
const refusal = (pattern) => ({ detail: expect.stringMatching(pattern) });

/** A user, with the calls of an author and of someone who chats with any persona. */
async function join(name, isAdmin = false) {
  const { id } = await world.join({ name });
  const { runtime } = world;
  const person = await getPerson(runtime.db, id);
  const chat = (slug) => openConversation({ ...runtime, now: world.clock.now() }, person, slug);
  const user = {
    id,
    person,
    chat,
    edit: (call, ...args) => call(runtime, { id, locale: "en", isAdmin }, ...args),
    run: async (call, slug, ...args) => call(runtime, person, await chat(slug), ...args),
    async say(slug, text, reply = "Aye.") {
      const conversation = await chat(slug);
      world.model.next(reply);
      const { message } = await send(runtime, person, conversation, { id: randomUUID(), text });
      await Array.fromAsync(followReply(runtime, conversation, message.id));
      return world.model.requests.length > 0 ? wholePrompt(world.model.requests.at(-1)) : "";
    },
    reach: async (slug, level) =>
      recordRulings(runtime.db, (await chat(slug)).id, [{ kind: "level_reached", level }], world.clock.now()),
    async history(slug) {
      await world.settle();
      const { messages } = await pageOfMessages(runtime.db, await chat(slug), { limit: 100 });
      const told = await user.run(searchMemories, slug, { q: "", kind: "page", sort: "oldest", limit: 9 });
      const { level } = await describeRelationship(runtime, await chat(slug), "en");
      return { said: messages.map(({ text }) => text).reverse(), told: told.map(({ text }) => text), level };
    },
  };
  return user;
}

/** Mira, with the wreck moved to a second level. */
async function importLayered(author) {
  const { slug } = await author.edit(importCard, pngWith(cardChunk("chara", CARD)));
  const { draft, revision } = await author.edit(readAsAuthor, slug);
  draft.definition.levels.push({ name: "Shipmates", manner: "Confide in them." });
  draft.definition.progression.gates.push({ score: 900, activeDays: 9, elapsedDays: 9 });
  draft.pages[1].level = 2;
  await author.edit(updatePersona, slug, draft, revision);
  return { slug, draft, revision };
}

async function publish(author, slug) {
  await author.edit(offerPersona, slug);
  await (await join("Admin", true)).edit(publishPersona, slug);
}

const tellOfLamp = (user, slug) =>
  user.say(slug, "what about the lamp?", "I polish the brass lantern with walnut oil every Thursday.");
const TOLD = [LAMP.replace("{{char}}", "Mira")];

test("every real sample imports, and the world info joins a persona once", async ({ skip }) => {
  const ada = await join("Ada");
  const imported = [];
  for (const name of ["seraphina-v2", "seraphina-v3", "flux-v2", "coding-sensei-v2", "gloria-v2"])
    imported.push(await ada.edit(importCard, sample(`${name}.png`, skip)));
  expect(imported.map(({ name, pages, warnings }) => [name, pages, ...warnings])).toEqual([
    ["Seraphina", 4],
    ["Seraphina", 4],
    ["Flux the Cat", 0],
    ["Coding Sensei", 0],
    ["Gloria, PA", 0],
  ]);
  expect(await ada.say(imported[1].slug, "tell me about the glade")).toContain('Ada: "What is the glade?"');

  const add = () => ada.edit(importLorebook, imported[4].slug, sample("eldoria-world-info.json", skip));
  expect(await add()).toMatchObject({ pages: 4, warnings: [] });
  expect(await add()).toMatchObject({ pages: 4, warnings: [expect.stringContaining("again: 4")] });
});

test("lore fires by its key once its level is reached, and an edit keeps the level and what was told", async () => {
  const ada = await join("Ada");
  const { slug, draft, revision } = await importLayered(ada);
  expect(await ada.say(slug, "tell me about the wreck")).not.toMatch(/Petrel|Confide|walnut/);
  expect(await tellOfLamp(ada, slug)).toContain(TOLD[0]);
  await ada.reach(slug, 2);
  expect(await ada.say(slug, "and the wreck?")).toContain(WRECK);

  const before = await ada.history(slug);
  expect(before).toMatchObject({ told: TOLD, level: 2 });
  draft.definition.identity = { pt: "Mira cuida de um farol." };
  await expect(ada.edit(updatePersona, slug, draft, revision)).rejects.toMatchObject(
    refusal(/changed since/),
  );
  await ada.edit(updatePersona, slug, { ...draft, pages: draft.pages.toReversed() });
  expect(await ada.history(slug)).toEqual(before);
  expect(await ada.say(slug, "good morning to you")).toContain("Mira cuida de um farol.");

  const flat = { definition: blankDraft("Mira").definition, pages: [] };
  await ada.edit(updatePersona, slug, flat);
  await ada.say(slug, "are you still there?", "Still here.");
  expect((await ada.history(slug)).said.at(-1)).toBe("Still here.");
});

test("another greeting can be chosen until the first message", async () => {
  const ada = await join("Ada");
  const { slug } = await ada.edit(importCard, asFile(CARD));
  expect(await ada.run(describeGreeting, slug)).toEqual({
    greetings: ["Ahoy, Ada.", "Who goes there?"],
    chosen: 0,
    canChoose: true,
  });
  await expect(ada.run(chooseGreeting, slug, 2)).rejects.toMatchObject({ code: "invalid_input" });
  expect(await ada.run(chooseGreeting, slug, 1)).toMatchObject({ chosen: 1 });
  expect(await ada.say(slug, "a friend")).toContain("Who goes there?");
  await expect(ada.run(chooseGreeting, slug, 0)).rejects.toMatchObject(refusal(/before your first message/));
});

test("a refusal names its cause and changes nothing", async () => {
  const ada = await join("Ada");
  const { slug, draft } = await importLayered(ada);
  const state = async () => [await ada.edit(listPersonas), await ada.edit(readAsAuthor, slug)];
  const before = await state();
  const changed = (fields) => ({ ...draft, definition: { ...draft.definition, ...fields } });
  const lorebook = {
    spec: "lorebook_v3",
    data: { entries: [{ keys: ["age"], content: "{{char}} is a child." }] },
  };
  for (const [cause, ...call] of [
    [/under 18: “Mira is 15”/, importCard, asFile(v2({ description: "Hi. Mira is 15." }))],
    [
      /“Mira tem quinze anos”/,
      updatePersona,
      slug,
      changed({ voice: { en: "Dry.", pt: "Mira tem quinze anos." } }),
    ],
    [/under 18/, importLorebook, slug, asFile(lorebook)],
    [/no lorebook entries/, importLorebook, slug, asFile(v2({}))],
    [/definition\.identity.*100000/, importCard, asFile(v2({ description: "x".repeat(100_001) }))],
    [/lines/, updatePersona, slug, changed({ lines: { human: { en: ["I am."], pt: ["Sou."] } } })],
    [/above the last level/, updatePersona, slug, changed({ levels: [{ name: "One", manner: "" }] })],
    [
      /must be a whole PNG/,
      setAvatar,
      slug,
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    ],
  ])
    await expect(ada.edit(...call)).rejects.toMatchObject(refusal(cause));
  expect(await state()).toEqual(before);

  const { definition } = before[1].draft;
  const filler = (_, at) => ({
    slug: `filler--${at}`,
    revision: "",
    definition: JSON.stringify(definition),
    authorId: ada.id,
    state: "private",
  });
  await world.runtime.db
    .insertInto("personas")
    .values(Array.from({ length: MAX_PERSONAS_PER_USER - 1 }, filler))
    .execute();
  await expect(ada.edit(createPersona, draft)).rejects.toMatchObject(refusal(/already have 100/));
  await ada.edit(updatePersona, slug, draft);
});

test("a card with no name, a NUL, a bad pattern and far-off assets imports, with warnings", async () => {
  const ada = await join("Ada");
  const icon = { type: "icon", name: "main", uri: `data:image/png;base64,${pngWith().toString("base64")}` };
  const assets = [icon, { type: "emotion", name: "sad", uri: "embeded://sad.png" }];
  const card = withLore([{ keys: ["/(?=a)/"], content: "a\0b\ud800" }], {
    name: "",
    assets,
    extensions: { odd: "\0\ud800" },
  });
  const { slug, name, warnings } = await ada.edit(importCard, asFile(card));
  expect([name, warnings.join()]).toEqual([
    "Unnamed",
    expect.stringMatching(/no name.*assets.*: 1.*\/\(\?=a\)\//),
  ]);
  const { body } = await ada.edit(exportCard, slug, { spec: "v3", format: "png" });
  expect(read(body).card.data).toMatchObject({ assets, extensions: { odd: "\0\ud800" } });
  expect(await sharp(body).metadata()).toMatchObject({ format: "png", width: 40, height: 60 });
});

test("she is nobody else's until an admin publishes her, and then only her first level is", async () => {
  const [ada, ben, admin] = [await join("Ada"), await join("Ben"), await join("Admin", true)];
  const { slug, draft } = await importLayered(ada);
  const seenBy = async (user) =>
    JSON.stringify([
      await user.edit(listPersonas),
      await listConversations(world.runtime, user.person),
    ]).includes(slug);
  expect(await Promise.all([ada, ben, admin].map(seenBy))).toEqual([true, false, false]);
  expect((await readFilters(world.runtime, { persona: slug })).ok).toBe(false);
  await ada.reach(slug, 2);
  await ada.say(slug, "hello there, how is the sea today?");
  const report = await readReport(world.runtime, "admin", {
    from: "2027-03-01",
    to: "2027-03-10",
    persona: null,
  });
  expect(JSON.stringify(report)).not.toMatch(/mira/i);
  for (const call of [publishPersona, readAsAuthor])
    await expect(admin.edit(call, slug)).rejects.toMatchObject({ code: "not_found" });
  await ada.edit(offerPersona, slug);
  expect(await Promise.all([ben, admin].map(seenBy))).toEqual([false, true]);
  await expect(ben.chat(slug)).rejects.toMatchObject({ code: "not_found" });
  await expect(ada.edit(publishPersona, slug)).rejects.toMatchObject({ code: "admin_required" });

  await admin.edit(publishPersona, slug);
  expect(await seenBy(ben)).toBe(true);
  for (const call of [
    [readAsAuthor, slug],
    [updatePersona, slug, draft],
    [unpublishPersona, slug],
    [deletePersona, slug],
    [readAsAuthor, "ana"],
  ])
    await expect(ben.edit(...call)).rejects.toMatchObject(refusal(/author/));
  const cardFor = async (user) => (await user.edit(exportCard, slug, JSON_V3)).body.toString();
  expect(await cardFor(admin)).toBe(await cardFor(ada));
  expect(await cardFor(ada)).toMatch(/Petrel/);
  expect(await cardFor(ben)).not.toMatch(/Petrel|wreck|Confide|Shipmates/);
  expect(await ben.edit(importCard, Buffer.from(await cardFor(ben)))).toMatchObject({
    name: "Mira",
    pages: 1,
  });
});

test("others keep their history when she is unpublished, deleted or her author erased, and see no later edit", async () => {
  const [ada, ben, cy] = [await join("Ada"), await join("Ben"), await join("Cy")];
  const { slug, draft } = await importLayered(ada);
  await publish(ada, slug);
  await tellOfLamp(ben, slug);
  await ben.reach(slug, 2);
  const before = await ben.history(slug);
  expect(before).toMatchObject({ told: TOLD, level: 2 });

  await ada.edit(unpublishPersona, slug);
  await ada.edit(updatePersona, slug, { ...draft, definition: { ...draft.definition, name: "Renamed" } });
  expect([(await ben.chat(slug)).persona.name, await ben.history(slug)]).toEqual(["Mira", before]);
  await expect(cy.chat(slug)).rejects.toMatchObject({ code: "not_found" });
  world.model.reset();
  expect(await ben.say(slug, "and the wreck?")).toBe("");
  expect((await ben.history(slug)).said.at(-1)).toMatch(/no longer available/);

  await ada.edit(updatePersona, slug, draft);
  await publish(ada, slug);
  expect(await ben.say(slug, "so, the wreck?")).toContain(WRECK);
  const resumed = await ben.history(slug);
  expect(resumed).toMatchObject({ told: TOLD, level: 2 });

  await ada.say(slug, "goodnight");
  await ada.edit(deletePersona, slug);
  await expect(ada.chat(slug)).rejects.toMatchObject({ code: "not_found" });
  expect(await ben.history(slug)).toEqual(resumed);
  await eraseRelationship(world.runtime, ben.id, slug);
  await sweepAfterErasures(world.runtime);
  expect(await tablesMentioning(world.runtime.db, [slug])).toEqual([]);

  const secret = withLore([{ keys: ["diary"], content: "marzipan" }], { description: "nougat" });
  const [shared, kept] = [
    await cy.edit(importCard, asFile(secret)),
    await cy.edit(importCard, asFile(secret)),
  ];
  await publish(cy, shared.slug);
  await Promise.all([ben.chat(shared.slug), cy.chat(shared.slug), cy.chat(kept.slug)]);
  await eraseAccount(world.runtime, cy.id);
  expect(await tablesMentioning(world.runtime.db, ["marzipan", "nougat", kept.slug, cy.id])).toEqual([]);
  expect((await ben.history(shared.slug)).said).toEqual(["Hello!"]);
});

test("a deleted persona that a backup brings back is deleted again", async () => {
  const ada = await join("Ada");
  const { db } = world.runtime;
  const [gone, kept] = [await ada.edit(importCard, asFile(CARD)), await ada.edit(importCard, asFile(CARD))];
  const row = await db
    .selectFrom("personas")
    .selectAll()
    .where("slug", "=", gone.slug)
    .executeTakeFirstOrThrow();
  await ada.edit(deletePersona, gone.slug);
  await db
    .insertInto("personas")
    .values({ ...row, definition: JSON.stringify(row.definition) })
    .execute();
  await ada.chat(gone.slug);
  await applyErasures(world.runtime);
  expect((await ada.edit(listPersonas)).flatMap(({ isMine, slug }) => (isMine ? slug : []))).toEqual([
    kept.slug,
  ]);
});

test("an author's personas are in their export, and come back once, with the chat", async () => {
  const [ada, ben] = [await join("Ada"), await join("Ben")];
  const { slug } = await importLayered(ada);
  await tellOfLamp(ada, slug);
  await ada.reach(slug, 2);
  const before = [await ada.history(slug), await ada.edit(exportCard, slug, JSON_V3)];
  const zip = await exportOf(world.runtime, ada.id);

  const files = unzip(zip);
  const path = `personas/${slug}/persona.json`;
  const younger = repack({ ...files, [path]: files[path].replaceAll("keeps a lighthouse", "is twelve") });
  await expect(importExport(world.runtime, ben.person, younger)).rejects.toMatchObject(refusal(/under 18/));

  const [copy] = (await importExport(world.runtime, ben.person, zip)).personas;
  expect(copy.slug).not.toBe(slug);
  expect(await ben.history(copy.slug)).toEqual(before[0]);
  expect(JSON.parse((await ben.edit(exportCard, copy.slug, JSON_V3)).body)).toEqual(
    JSON.parse(before[1].body),
  );
  expect(await avatarOf(world.runtime.db, (await ben.chat(copy.slug)).persona.id)).not.toBeNull();

  await eraseRelationship(world.runtime, ben.id, copy.slug);
  expect((await importExport(world.runtime, ben.person, zip)).personas).toEqual([copy]);
});
