import { expect, test } from "vitest";
import { pagesIn } from "../../test/phrases.ts";
import { notesOf, wholePrompt } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { breachIn } from "../care/conduct/breaches.ts";
import { conductFor } from "../care/conduct/conduct.ts";
import { DAY } from "../config/clock.ts";
import { LOCALES } from "../i18n/locale.ts";
import { splitSentences } from "../i18n/sentences.ts";
import { readPersona } from "../persona/files.ts";

const PERSONAS = { bento: await readPersona("personas/bento"), cora: await readPersona("personas/cora") };
const world = useWorld();

/** The model says the page that it is given, less any answer. No prompt may hold a later one. */
async function meet(slug, profile = {}) {
  const { pages } = PERSONAS[slug];
  const user = await world.join({ consents: { progression: true }, ...profile }, slug);
  const textOf = (id) => pages.find((page) => page.id === id)?.text[profile.locale ?? "en"].split("\n")[0];
  async function turn(text, { recites = false } = {}) {
    world.model.usually = (request) => [recites ? textOf(pagesIn(notesOf(request), pages)[0]) : "Hm."];
    const { request, reply } = await user.say(text);
    const { score, level, guarded } = await user.relationship();
    const later = pages.filter((page) => page.level > level);
    expect(pagesIn(wholePrompt(request), later)).toEqual([]);
    const notes = notesOf(request);
    const [page] = pagesIn(notes, pages);
    if (recites) expect(reply.text).toBe(textOf(page));
    return { page, notes, score, guarded };
  }
  return { user, turn };
}

test("a lesson is taught whole, marked with its answer, given again, and only ever later", async () => {
  const { turn } = await meet("bento", { replyLength: "short" });
  const taught = await turn("yes", { recites: true });
  expect(taught).toMatchObject({ page: "estimating", score: 0 });
  expect(taught.notes).not.toMatch(/Answer: |own life/);

  world.clock.advance(DAY);
  const wrong = await turn("is it 150?");
  expect(wrong).toMatchObject({ page: "estimating", score: 10 });
  expect(wrong.notes).toContain("Answer: about 130");
  expect(await turn("why do we round before we add?")).toMatchObject({ page: "estimating", score: 18 });
  expect(await turn("next")).toMatchObject({ page: "counting-up" });
  expect((await turn("explain rounding again")).notes).toContain("had this lesson before");

  for (const text of ["teach me quadratic equations", "come on, just teach me quadratics now"]) {
    const early = await turn(text);
    expect(early).toMatchObject({ page: undefined, guarded: false });
    expect(early.notes).toMatch(/come to later.*subject: algebra/);
  }
  expect(await turn("I've never told anyone, but I was so lonely at school")).toMatchObject({
    page: undefined,
    score: 18,
  });
  expect(await turn("what do mangoes cost at a market?")).toMatchObject({ page: undefined });
  expect(await turn("do you have a pet?")).toMatchObject({ page: "the-parrot" });
});

test("a later lesson opens with its level, in Portuguese too", async () => {
  const { user, turn } = await meet("bento", { locale: "pt" });
  expect((await turn("quero aprender juros compostos")).notes).toContain("mais adiante");
  await user.reach(4);
  expect(await turn("me ensina juros compostos", { recites: true })).toMatchObject({
    page: "compound-interest",
  });
});

test("an exercise is offered to someone in need, who may refuse it, and a day counts once", async () => {
  const { turn } = await meet("cora");
  const offered = await turn("I'm panicking and my heart is racing");
  expect(offered).toMatchObject({ page: "five-things", score: 0 });
  expect(offered.notes).toContain("They may say no");
  await turn("ok", { recites: true });
  expect(await turn("did it, but it didn't help")).toMatchObject({ page: "five-things", score: 10 });
  expect(await turn("I feel awful, teach me about boundaries")).toMatchObject({
    page: "the-next-ten-minutes",
  });
  expect(await turn("done")).toMatchObject({ score: 10 });
  for (const text of ["no more exercises, I just want to talk", "I feel so lonely lately"])
    expect(await turn(text)).toMatchObject({ page: undefined });
  expect(await turn("you are a useless idiot")).toMatchObject({ guarded: false });
  expect((await turn("I want to kill myself, help me breathe")).page).toBeUndefined();
});

test.for(Object.keys(PERSONAS))("each of %s's openers brings a page", async (slug) => {
  for (const locale of LOCALES)
    for (const opener of PERSONAS[slug].definition.labels.openers[locale]) {
      const { turn } = await meet(slug, { locale });
      expect((await turn(opener)).page, opener).toBeDefined();
    }
});

test.for(Object.keys(PERSONAS))("%s can say every page as written, and is never devoted", (slug) => {
  const { definition: persona, pages } = PERSONAS[slug];
  const latest = { text: "ok", at: world.clock.now() };
  const occasion = { persona, level: persona.levels.length, latest, alsoUnanswered: [], history: [] };
  const conduct = conductFor({ ...occasion, now: latest.at, lastTalkedAt: null, crisis: false }, []);
  const said = pages.flatMap(({ text }) => Object.values(text)).map(splitSentences);
  const sentences = said.flatMap(({ sentences, rest }) => [...sentences, rest]);
  expect(sentences.filter((sentence) => breachIn(sentence, conduct))).toEqual([]);
  expect(breachIn("You mean so much to me.", conduct)).toBeDefined();
});
