import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { LOCALES } from "../lib/i18n/locale.ts";
import { readPersona } from "../lib/persona/files.ts";

const { definition, pages } = await readPersona("personas/ana");
const sheet = parse(readFileSync("personas/ana/sheet.yaml", "utf8"));
const spellings = sheet.names.flatMap((entry) =>
  [entry.name, ...entry.also].map((name) => ({ ...entry, name })),
);
const texts = pages.flatMap((page) =>
  LOCALES.map((locale) => ({ ...page, locale, text: page.text[locale] })),
);
const namePattern = (name) => new RegExp(`(?<!\\p{L})${name.replace(/[.*+?()]/g, "\\$&")}(?!\\p{L})`, "gu");

test("she has 62 pages over 10 levels, at least four a level, of all four types", () => {
  const perLevel = Object.values(Object.groupBy(pages, (page) => page.level)).map((level) => level.length);
  expect(pages).toHaveLength(62);
  expect(definition.levels).toHaveLength(10);
  expect(perLevel).toHaveLength(10);
  expect(Math.min(...perLevel)).toBeGreaterThanOrEqual(4);
  expect(new Set(pages.map((page) => page.type)).size).toBe(4);
});

test.for([
  [1, /Psychology/],
  [2, /overthink/],
  [3, /Sofia/],
  [3, /divorc/],
  [5, /anxiety attack/],
  [5, /breathing exercise/],
])("level %i is where she first tells of %s", ([level, pattern]) => {
  expect(Math.min(...pages.filter((page) => pattern.test(page.text.en)).map((page) => page.level))).toBe(
    level,
  );
});

test("every name in a page is on the continuity sheet", () => {
  const everyday =
    /^(I|(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|January|February|March|April|May|June|July|August|September|October|November|December|Brazilian|Portuguese|English)$/;
  const longestFirst = spellings.toSorted((a, b) => b.name.length - a.name.length);
  const unknown = texts.flatMap(({ id, text }) => {
    const rest = longestFirst.reduce((left, { name }) => left.replace(namePattern(name), "name"), text);
    const capitalised = rest.match(/(?<=[\p{L},;] )\p{Lu}\p{L}*/gu) ?? [];
    return capitalised.filter((word) => !everyday.test(word)).map((word) => `${id}: ${word}`);
  });
  expect(unknown).toEqual([]);
});

test("no name is used below the level that the sheet gives it", () => {
  const always = { id: "persona.yaml", level: 1, text: JSON.stringify(definition) };
  const early = [always, ...texts].flatMap(({ id, level, text }) =>
    spellings
      .filter(({ name, firstLevel }) => level < firstLevel && namePattern(name).test(text))
      .map(({ name }) => `${id}: ${name}`),
  );
  expect(early).toEqual([]);
});

test("the sheet's dates and threads name pages that exist, and each thread opens early and pays off late", () => {
  const levels = new Map(pages.map((page) => [page.id, page.level]));
  const named = [...sheet.timeline, ...sheet.threads].flatMap((entry) => entry.pages);
  expect(named.filter((id) => !levels.has(id))).toEqual([]);
  const long = sheet.threads.filter(
    ({ pages: ids }) => levels.get(ids[0]) <= 3 && levels.get(ids.at(-1)) >= 9,
  );
  expect(long.length).toBeGreaterThanOrEqual(4);
});
