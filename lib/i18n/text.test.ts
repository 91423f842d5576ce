import { isLiteralElement, isPoundElement, parse } from "@formatjs/icu-messageformat-parser";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PROBLEM_STATUS } from "../config/problem.ts";
import { CATALOGS } from "./catalog.ts";
import { detectLanguage } from "./detect-language.ts";
import { splitPassages, splitSentences } from "./sentences.ts";
import { terms } from "./words.ts";

test.for([
  ["hoje foi um dia difícil", "en", "pt"],
  ["nao sei oq fazer hj, vc ta ai?", "en", "pt"],
  ["Eu não falei inglês", "en", "pt"],
  ["sorry, can we switch? my head hurts", "pt", "en"],
  ["I love São Paulo and pão de queijo", "en", "en"],
  ["VOCÊ ESTÁ AÍ?", "en", "pt"],
  ["ok", "pt", "pt"],
  ["Moro perto do shopping", "pt", "pt"],
  ["avocado toast, eggs, coffee", "en", "en"],
  ["kkkk", "pt", "pt"],
  ["cura? tratamento?", "pt", "pt"],
  ["assisti The Last of Us ontem", "pt", "pt"],
  ["no", "en", "en"],
  ["me too", "en", "en"],
  ["had açaí today", "en", "en"],
])("%j in a conversation in %s is %s", ([text, current, expected]) => {
  expect(detectLanguage(text, current)).toBe(expected);
});

test("one word is enough to choose the language of a first message", () => {
  expect(detectLanguage("oi", "en", true)).toBe("pt");
  expect(detectLanguage("oi", "en")).toBe("en");
});

test("words match composed, decomposed or without accents, and never inside another word", () => {
  const [avo] = terms("avó", "pt");
  expect(terms("a minha avó chegou".normalize("NFD"), "pt")).toContain(avo);
  expect(terms("A MINHA AVO", "pt")).toEqual([avo]);
  expect(terms("força", "pt")).not.toContain("for");
  expect(terms("my sister's dogs", "en")).toEqual(terms("sister dog", "en"));
});

test("sentences end without a capital after them, but not at a title, a decimal or a list number", () => {
  expect(splitSentences("oh no. did Dr. Reis pay 3.50?\n1. yes! and")).toEqual({
    sentences: ["oh no. ", "did Dr. Reis pay 3.50?\n", "1. yes! "],
    rest: "and",
  });
});

test("passages keep all the text and stay within their length", async () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "word", " ", ". ", "\n", "é", "x".repeat(30)),
    maxLength: 80,
  });
  const squeeze = (value) => value.replace(/\s/g, "");
  await fc.assert(
    fc.property(text, (value) => {
      const passages = splitPassages(value, 40);
      expect(squeeze(passages.join(""))).toBe(squeeze(value));
      expect(passages.filter((passage) => passage.length > 40)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("both languages word everything, with the same placeholders, and every problem has a wording", () => {
  const argumentsOf = (parts) =>
    parts
      .filter((part) => !isLiteralElement(part) && !isPoundElement(part))
      .flatMap(({ value, options = {}, children = [] }) => [
        value,
        ...argumentsOf([...children, ...Object.values(options).flatMap((option) => option.value)]),
      ]);
  const outline = (node) =>
    typeof node === "string"
      ? [...new Set(argumentsOf(parse(node)))].sort()
      : Object.fromEntries(Object.entries(node).map(([key, value]) => [key, outline(value)]));
  expect(outline(CATALOGS.pt)).toEqual(outline(CATALOGS.en));
  expect(Object.keys(CATALOGS.en.problems)).toEqual(expect.arrayContaining(Object.keys(PROBLEM_STATUS)));
});
