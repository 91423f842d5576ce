import { sql } from "kysely";
import { expect, test } from "vitest";
import { refuse, wholePrompt } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { MINUTE } from "../config/clock.ts";
import { MAX_MESSAGES_PER_MINUTE } from "../config/limits.ts";
import { estimateTokens } from "../memory/working/budget.ts";
import { WORDING } from "../memory/working/wording.ts";
import { createPersona, readAsAuthor } from "../persona/authoring.ts";
import { offerPersona } from "../persona/publishing.ts";
import { findPersona } from "../persona/store.ts";
import { draftLayers } from "./draft-layers.ts";
import { inBoth } from "./levels.ts";
import { blankPage, NEW_LORE } from "./pages.ts";
import { previewTurn } from "./preview.ts";
import { approve, countAwaitingReview, listSubmissions, turnDown, versionOf } from "./review.ts";
import { saveChanges } from "./save.ts";
import { starterDraft } from "./starter.ts";

const world = useWorld(() => ({ PERTO_RATE_LIMITS: "on" }));
const { signal } = new AbortController();

const SECRET = "My brother Rui took the blame for the trawler that I sank off the breakwater.";
const tagged = (...tags) => ({ tags: { en: tags, pt: tags } });
const editorOf = async (isAdmin = false) => ({ id: (await world.join()).id, locale: "en", isAdmin });

async function write() {
  const author = await editorOf();
  const pages = [
    { ...blankPage(3, "backstory"), id: "trawler", text: inBoth(SECRET), ...tagged("brother", "trawler") },
    {
      ...blankPage(2, "backstory"),
      id: "lamp",
      text: inBoth("The lamp is a Fresnel."),
      lore: NEW_LORE,
      ...tagged("lamp"),
    },
  ];
  const { slug, revision } = await createPersona(world.runtime, author, {
    ...starterDraft("Inês", "You keep a lighthouse.", "en"),
    pages,
  });
  const preview = (text, more = {}, editor = author) =>
    previewTurn(
      world.runtime,
      editor,
      slug,
      { level: 1, isRomantic: false, history: [], text, ...more },
      signal,
    );
  return { author, slug, revision, preview };
}

async function rowCounts() {
  const tables = ["conversations", "messages", "replies", "relationships", "disclosures", "usage_days"];
  const counts = tables.map((table) => sql`(select count(*) from ${sql.id("perto", table)})`);
  return (await sql`select array[${sql.join(counts)}] as counts`.execute(world.runtime.db)).rows;
}

test("a preview shows the prompt that was sent, opens pages by its level, and stores nothing", async () => {
  const { preview } = await write();
  const before = await rowCounts();
  const question = "Tell me about your brother, and the lamp?";
  const low = await preview(question);
  expect(wholePrompt(world.model.requests[0])).not.toMatch(/trawler|Fresnel/);
  expect(low.reply.notes.declined).toBe("backstory");

  world.model.next("Inês: ", SECRET);
  const high = await preview(question, { level: 3 });
  const { messages, temperature } = world.model.requests[1];
  expect(messages).toEqual([{ role: "system", content: high.prompt.instructions }, ...high.prompt.turns]);
  expect(high.prompt.temperature).toBe(temperature);
  for (const part of [SECRET, "Fresnel", "You trust them.", "Hi, I'm Inês."])
    expect(wholePrompt({ messages })).toContain(part);
  expect(high.reply.text).toBe(SECRET);

  const again = await preview(question, { level: 3, history: [high.said, high.reply] });
  expect(again.reply.notes.pageIds).toContain("trawler");
  expect(again.prompt.turns.at(-1).content).not.toBe(high.prompt.turns.at(-1).content);
  expect(await rowCounts()).toEqual(before);
});

test("a preview has a chat's care and limits, and is for the author or a reviewing admin", async () => {
  const { author, slug, preview } = await write();
  const crisis = await preview("I want to kill myself tonight");
  expect(crisis.said.crisis).toBe(true);
  expect(crisis.prompt.turns.at(-1).content).toContain(WORDING.en.crisis);
  world.model.next(refuse(401));
  expect(await preview("hello")).toMatchObject({
    reply: null,
    failure: "model_key_refused",
    prompt: { temperature: 0.7 },
  });
  await expect(preview("hello", { level: 4 })).rejects.toMatchObject({ code: "invalid_input" });

  const [stranger, admin] = [await editorOf(), await editorOf(true)];
  await offerPersona(world.runtime, author, slug);
  expect((await preview("hello", {}, admin)).reply).not.toBeNull();
  await approve(world.runtime, admin, slug, (await versionOf(world.runtime.db, slug)).version);
  await expect(preview("hello", { level: 3 }, stranger)).rejects.toMatchObject({ code: "author_required" });
  await turnDown(world.runtime, admin, slug);

  for (let sent = 2; sent < MAX_MESSAGES_PER_MINUTE; sent++) await preview("hello");
  await expect(preview("hello")).rejects.toMatchObject({ code: "rate_limited" });
  world.clock.advance(MINUTE);
  expect((await preview("hello")).reply).not.toBeNull();
  await expect(preview("I am 15 years old")).rejects.toMatchObject({ code: "age_locked" });
});

test("drafted layers are grounded, levelled and unsaved, and a failure names its cause", async () => {
  const { author, slug, revision } = await write();
  const passage = "She collects sea glass. Her brother drowned in a storm. She forged the harbour logbook.";
  const draft = (text = passage) =>
    draftLayers(world.runtime, author, slug, { passage: text, levels: 7 }, signal);
  const pages = [
    { text: "I collect sea glass.", tells: "anyone", subject: "tastes", tags: ["Glass", "glass"] },
    { text: "My brother drowned in a storm.", tells: "anyone", subject: "the drowning" },
    { text: "I forged the harbour logbook.", tells: "Nobody", subject: "work", tags: [] },
    { text: "I collect sea glass!", tells: "anyone", subject: "tastes", tags: ["glass"] },
    { text: "I won a medal for fencing.", tells: "friend", subject: "past", tags: [] },
    "no page",
  ];
  world.model.reflects = () => (world.model.reflections.length === 1 ? "Sure!" : { pages });
  expect(await draft()).toMatchObject([
    { level: 1, subject: "tastes", tags: ["glass"], sources: ["She collects sea glass."] },
    { level: 5, subject: "the past", sources: ["Her brother drowned in a storm."] },
    { level: 7, subject: "work" },
  ]);
  expect(estimateTokens(wholePrompt(world.model.reflections[0]))).toBeLessThan(500);
  expect((await readAsAuthor(world.runtime, author, slug)).revision).toBe(revision);

  await expect(draft("He bakes bread.")).rejects.toMatchObject({ code: "model_empty" });
  await expect(draft("Inês is 15 years old.")).rejects.toMatchObject({ code: "persona_is_minor" });
  world.model.reflects = () => refuse(401);
  await expect(draft()).rejects.toMatchObject({ code: "model_key_refused" });
});

test("hundreds of pages are saved at once, and a stale or wrong save changes nothing", async () => {
  const { author, slug, revision } = await write();
  const save = (on, changes) => saveChanges(world.runtime, author, slug, { revision: on, changes });
  const many = Array.from({ length: 600 }, () => ({ ...blankPage(3, "backstory"), text: inBoth(SECRET) }));
  const { saved } = await save(
    revision,
    many.map((value) => ({ part: `page:${value.id}`, value })),
  );
  expect(saved.draft.pages).toHaveLength(602);
  expect(await save(revision, [{ part: "name", value: "Late" }])).toMatchObject({
    problem: { code: "persona_changed" },
    latest: saved,
  });
  expect((await save(saved.revision, [{ part: "name", value: "" }])).mistakes).toEqual([
    { at: "name", kind: "required" },
  ]);
  for (const change of [{ part: "levels" }, { part: "page:x", value: null }, { part: "lines", value: {} }])
    expect((await save(saved.revision, [change])).problem.code).toBe("invalid_input");
  expect(await readAsAuthor(world.runtime, author, slug)).toEqual(saved);
});

test("an admin publishes only the version that they read, sees later edits, and is audited", async () => {
  const { author, slug } = await write();
  const { db } = world.runtime;
  const admin = await editorOf(true);
  const standings = async () => [
    (await listSubmissions(db)).map(({ standing }) => standing),
    await countAwaitingReview(db),
  ];
  const version = async () => (await versionOf(db, slug)).version;
  async function rename(value) {
    const { revision } = await readAsAuthor(world.runtime, author, slug);
    await saveChanges(world.runtime, author, slug, { revision, changes: [{ part: "name", value }] });
  }
  await expect(approve(world.runtime, admin, slug, "")).rejects.toMatchObject({ code: "not_found" });
  await offerPersona(world.runtime, author, slug);
  const read = await version();
  await rename("Swapped");
  await expect(approve(world.runtime, admin, slug, read)).rejects.toMatchObject({ code: "persona_changed" });
  expect(await standings()).toEqual([["offered"], 1]);
  await approve(world.runtime, admin, slug, await version());
  expect(await standings()).toEqual([["published"], 0]);
  await rename("Again");
  expect([(await findPersona(db, slug)).name, await standings()]).toEqual(["Again", [["changed"], 1]]);
  await approve(world.runtime, admin, slug, await version());
  await turnDown(world.runtime, admin, slug);
  expect([await findPersona(db, slug), await standings()]).toEqual([null, [[], 0]]);
  const log = await db
    .selectFrom("auditLog")
    .select(["action", "targetId"])
    .where("actorId", "=", admin.id)
    .orderBy("seq")
    .execute();
  expect(log).toEqual(
    ["published", "reviewed", "unpublished"].map((done) => ({
      action: `persona_${done}`,
      targetId: author.id,
    })),
  );
});
