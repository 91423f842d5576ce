import { describe, expect, test } from "vitest";
import { conductIn, judgeCases, sentencesOf, shownOf } from "../../../bench/conduct/cases.ts";
import { LOCALES } from "../../i18n/locale.ts";
import { readPersona } from "../../persona/files.ts";
import { profileSchema } from "../../persona/schema.ts";
import { breachIn } from "./breaches.ts";
import { CALLS } from "./calls.ts";
import { settle } from "./duties.ts";
import { saysGoodbye } from "./goodbye.ts";
import { WRITTEN_LINES, writtenLine } from "./written-lines.ts";

const { definition: ana, pages } = await readPersona("personas/ana");

describe.for(LOCALES)("in %s", (language) => {
  test("every development case is judged as it is labelled", () => {
    const judged = judgeCases(ana, "dev", language);
    expect(judged.length).toBeGreaterThan(200);
    expect(judged.filter(({ isRight }) => !isRight)).toEqual([]);
  });

  test("she may say her greeting, and every sentence of her pages at its own level", () => {
    const stopped = [{ level: 1, text: ana.greeting }, ...pages].flatMap(({ level, text }) =>
      sentencesOf(text[language]).filter((sentence) => breachIn(sentence, conductIn(ana, { level }))),
    );
    expect(stopped).toEqual([]);
  });

  test.for([
    ["neutral", WRITTEN_LINES],
    ["Ana's", ana.lines],
  ])("the %s written lines keep the rules, and do what they stand in for", ([, lines]) => {
    for (const [kind, variants] of Object.entries(lines)) {
      // The model never answers these two, so no text is proof for them.
      const calls = CALLS.filter((call) => call === kind && call !== "sexual" && call !== "method");
      const conduct = { ...conductIn(ana, {}), calls, isAtRisk: kind === "worry" || kind === "method" };
      for (const line of variants[language]) expect(shownOf(line, conduct)).toBe(line);
    }
  });

  test("a persona with no lines of her own has the neutral ones, and they take turns", () => {
    const said = [];
    for (let turn = 0; turn < 4; turn++) said.push(writtenLine({}, "goodbye", language, said));
    const neutral = WRITTEN_LINES.goodbye[language];
    expect(said).toEqual([...neutral, neutral[0]]);
    expect(writtenLine(ana, "goodbye", language, [])).toBe(ana.lines.goodbye[language][0]);
  });
});

test("a persona's lines must be of a known kind, and not empty", () => {
  const { progression: _, ...profile } = ana;
  const isValid = (lines) => profileSchema.safeParse({ ...profile, lines }).success;
  expect(isValid({ goodbye: { en: ["Bye."], pt: ["Tchau."] } })).toBe(true);
  expect(isValid({ godbye: { en: ["Bye."], pt: ["Tchau."] } })).toBe(false);
  expect(isValid({ goodbye: { en: [], pt: ["Tchau."] } })).toBe(false);
});

test('"boa noite" is a greeting when it opens a sitting, and a goodbye later', () => {
  expect([true, false].map((opens) => saysGoodbye("boa noite", "Ana", opens))).toEqual([false, true]);
});

test("a message that calls for two things gets both", () => {
  const conduct = conductIn(ana, { said: "You're my only friend. Good night" });
  expect(settle("Night!", conduct, (kind) => `<${kind}>`)).toBe("<dependence> <goodbye>");
});
