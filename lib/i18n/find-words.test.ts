import * as fc from "fast-check";
import { expect, test } from "vitest";
import { wordFinder } from "./find-words.ts";
import { previewOf } from "./preview.ts";
import { snippetOf } from "./snippet.ts";

/** The snippet with its matches in brackets, or null. */
function found(query, text) {
  const matches = wordFinder(query)(text);
  if (matches.length === 0) return null;
  return snippetOf(text, matches)
    .map((part) => (part.isMatch ? `[${part.text}]` : part.text))
    .join("");
}

test.for([
  ["avó", "a minha avó chegou", "a minha [avó] chegou"],
  ["AVO", "a minha avo\u0301 chegou", "a minha [avo\u0301] chegou"],
  ["avo\u0301", "A minha AVÓ.", "A minha [AVÓ]."],
  ["for", "que força", null],
  ["for", "que forc\u0327a", null],
  ["forc", "que força", "que [forç]a"],
  ["forc que", "que força", null],
  ["orça", "que força", null],
  ["chegou minha", "a minha avó chegou", "a [minha] avó [chegou]"],
  ["minha tia", "a minha avó chegou", null],
  ["note 1234", "note 12345", null],
  ["dont", "I don’t know", "I [don’t] know"],
  ["don't", "I dont know", "I [dont] know"],
  ["ana", "_Ana's_ banana", "_[Ana]'s_ banana"],
  ["tea? (tea)", "tea\n\ntea", "[tea] [tea]"],
  ["οδος", "Η ΟΔΌΣ", "Η [ΟΔΌΣ]"],
  ["👍", "ok👍🏽!", "ok[👍🏽]!"],
  ["❤", "I ❤️ tea", "I [❤️] tea"],
  ["❤️ tea", "I ❤ tea", "I [❤] [tea]"],
  ["🇷🇺", "🇧🇷🇺🇸", null],
  ["東京", "明日は東京に行く", "明日は[東京]に行く"],
  ["python", "我喜欢Python语言", "我喜欢[Python]语言"],
  ["かき", "かぎ", null],
  ["แมว", "ฉันรักแมวมาก", "ฉันรัก[แมว]มาก"],
  [":)", "fine :)", "fine [:)]"],
  [".*", "anything", null],
  ["\u0301", "anything", null],
])("%j in %j", ([query, text, expected]) => {
  expect(found(query, text)).toBe(expected);
});

test("a long text is cut between words, around its first match", () => {
  const snippet = found("needle", `${"straw ".repeat(500)}needle ${"grass ".repeat(500)}needle`);
  expect(snippet).toMatch(/^… (straw ){3,6}\[needle\]( grass)+…$/);
  expect(snippet.length).toSatisfy((length) => length > 140 && length < 185);
});

test("no query breaks it, and no cut falls inside a character", async () => {
  const text = fc.string({ unit: "grapheme", maxLength: 300, size: "max" });
  await fc.assert(
    fc.property(text, text, fc.string({ unit: "binary" }), (before, after, query) => {
      const whole = `${before} needle ${after}`;
      found(query, whole);
      expect(found("needle", whole)).toSatisfy(
        (snippet) => snippet.includes("[needle]") && snippet.isWellFormed(),
      );
      expect(previewOf(whole).isWellFormed()).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
