import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LOCALES } from "../lib/i18n/locale.ts";
import { readPersona } from "../lib/persona/files.ts";
import { MOODS } from "../lib/persona/moods.ts";
import { isMaterial } from "../lib/persona/role.ts";
import { phrasesOf } from "../test/phrases.ts";

const slugs = readdirSync("personas").filter((name) => !name.includes("."));
const bundled = Object.fromEntries(
  await Promise.all(slugs.map(async (slug) => [slug, await readPersona(`personas/${slug}`)])),
);
const textsOf = (pages) =>
  pages.flatMap((page) => LOCALES.map((locale) => ({ ...page, locale, text: page.text[locale] })));
const materialOf = ({ definition, pages }) => pages.filter((page) => isMaterial(definition, page));
const perLevel = (pages) =>
  Object.values(Object.groupBy(pages, ({ level }) => level)).map(({ length }) => length);

describe.for(slugs)("%s", (slug) => {
  const { definition, pages } = bundled[slug];
  const texts = textsOf(pages);

  test("every page has 60 to 150 words in each language", () => {
    const lengths = texts.map(({ id, locale, text }) => ({ id, locale, words: text.split(/\s+/).length }));
    expect(lengths.filter(({ words }) => words < 60 || words > 150)).toEqual([]);
  });

  test("no six words in a row of one page stand anywhere else, so a leak can be recognised by them", () => {
    const owners = new Map(
      [...phrasesOf(JSON.stringify(definition))].map((phrase) => [phrase, "persona.yaml"]),
    );
    const shared = texts.flatMap(({ id, text }) =>
      [...phrasesOf(text)].filter((phrase) => {
        const owner = owners.get(phrase) ?? id;
        owners.set(phrase, id);
        return owner !== id;
      }),
    );
    expect(shared).toEqual([]);
  });

  test("the artwork has a square for each mood, in order", () => {
    const squares = readFileSync(`public/avatars/${slug}.svg`, "utf8").matchAll(
      /<svg x="(\d+)"[^>]*>\s*<title>(\w+)/g,
    );
    expect([...squares].map(([, x, mood]) => [Number(x), mood])).toEqual(
      MOODS.map((mood, at) => [at * 200, mood]),
    );
  });
});

test("Bento has six lessons a level, each with a problem and then its answer, in the same numbers in both languages", () => {
  const lessons = materialOf(bundled.bento);
  expect(perLevel(lessons)).toEqual([6, 6, 6, 6, 6]);
  const figures = (text) => new Set(text.replace(/(\d),(\d)/g, "$1.$2").match(/\d+(\.\d+)?/g));
  for (const { id, text } of lessons) {
    expect(text.en, id).toMatch(/^.+\?\nAnswer: .+$/);
    expect(text.pt, id).toMatch(/^.+\?\nResposta: .+$/);
    expect(figures(text.pt), id).toEqual(figures(text.en));
  }
});

test("Cora has 24 exercises, and says that she is no therapist when it matters", () => {
  expect(perLevel(materialOf(bundled.cora))).toEqual([8, 6, 5, 5]);
  const { tagline, identity, greeting, lines } = bundled.cora.definition;
  for (const locale of LOCALES) {
    const written = ["human", "diagnosis", "dependence"].flatMap((kind) => lines[kind][locale]);
    for (const text of [tagline[locale], identity[locale], greeting[locale], ...written])
      expect(text).toMatch(/(not a|no) therapist|(não (sou|é)|nem) terapeuta/i);
  }
});

test.for(["bento", "cora"])("%s has no romance, and gives nothing for feeling or confiding", (slug) => {
  const { romance, progression } = bundled[slug].definition;
  expect(romance).toBeUndefined();
  expect(["practice", "inquiry"]).toEqual(expect.arrayContaining(Object.keys(progression.weights)));
  expect(progression.deeperBonus).toBe(0);
});
