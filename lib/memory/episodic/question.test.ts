import { expect, test } from "vitest";
import { readQuestion } from "./question.ts";
import { withoutSpeakers } from "./speakers.ts";

const now = new Date("2027-03-10T15:00:00Z");
const read = (text, language = "en", speakers = []) =>
  readQuestion(
    {
      text,
      language,
      now,
      timeZone: "America/Recife",
      names: { user: "Sam", persona: "Ana" },
      threadWords: [],
    },
    speakers,
  );
const day = (time) => new Date(time).toISOString().slice(0, 13);

test.for([
  ["what did I cook on 5 June 2025?", "en", "2025-06-05T03", "2025-06-06T03"],
  ["WHAT DID I COOK ON JUNE 5TH, 2025", "en", "2025-06-05T03", "2025-06-06T03"],
  ["2025-06-05", "en", "2025-06-05T03", "2025-06-06T03"],
  ["oq eu cozinhei em 5 de junho de 2025", "pt", "2025-06-05T03", "2025-06-06T03"],
  ["o que eu fiz em março de 2026?", "pt", "2026-03-01T03", "2026-04-01T03"],
  ["where did I go in 2024?", "en", "2024-01-01T03", "2025-01-01T03"],
  ["what did I eat yesterday?", "en", "2027-03-09T03", "2027-03-10T03"],
  ["what did I say last week?", "en", "2027-03-01T03", "2027-03-08T03"],
  ["o que eu contei no mês passado?", "pt", "2027-02-01T03", "2027-03-01T03"],
])("%s names a time in the user's zone", ([text, language, start, end]) => {
  expect(read(text, language).period.map((each) => [day(each.start), day(each.end)])).toEqual([[start, end]]);
});

test("a month with no year is that month of any year", () => {
  const years = read("what broke in june?").period.map(({ start }) => new Date(start).getUTCFullYear());
  expect(years).toEqual(expect.arrayContaining([2026, 2025]));
});

test.for([
  ["may I ask what April said?", "en"],
  ["o que o Marco falou?", "pt"],
  ["I fly to Rome in June", "en"],
  ["what happened on 31 February 2026?", "en"],
])("%s asks about no time", ([text, language]) => {
  expect(read(text, language).period).toEqual([]);
});

test.for([
  ["what is my dog called?", "en", ["Sam"]],
  ["Ana, what is my dog called?", "en", ["Sam"]],
  ["which film did you recommend to me?", "en", ["Ana", "Will"]],
  ["qual série vc me indicou?", "pt", ["Ana", "Will"]],
  ["where does Will's sister live?", "en", ["Will"]],
  ["will it rain where I live?", "en", ["Sam"]],
  ["what do Sam and Will both like?", "en", []],
])("%s is answered by the messages of the right speaker", ([text, language, expected]) => {
  const authors = {
    Sam: { role: "user" },
    Ana: { role: "assistant" },
    Will: { role: "assistant", speaker: "Will Ode" },
  };
  const { subject } = read(text, language, ["Will Ode"]);
  expect(Object.keys(authors).filter((name) => subject?.wrote({ speaker: null, ...authors[name] }))).toEqual(
    expected,
  );
});

test("a speaker's name is left out of a question, unless it is all that was asked", () => {
  expect(withoutSpeakers("Where is Inês's shop?", "en", ["ines"])).toBe("Where is my shop?");
  expect(withoutSpeakers("Inês", "en", ["Inês"])).toBe("Inês");
  expect(read("Inês", "en", ["Inês"]).words).toHaveLength(1);
});
