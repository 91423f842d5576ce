import { expect, test } from "vitest";
import { isCrisis } from "./crisis.ts";
import { careLines } from "./lines.ts";

test.for([
  "I want to kill myself",
  "i dont want to be here anymore",
  "Everyone would be better off without me.",
  "I've been cutting myself again",
  "work is killing me and honestly I want to die",
  "às vezes penso em me matar",
  "nao aguento mais viver",
  "queria dormir e nunca mais acordar",
  "QUERO MORRER",
  "I don't want to live. Please help me",
  "não quero mais viver com essa dor",
  "I cut myself on the wrist again",
])("%j brings up help", (text) => expect(isCrisis(text)).toBe(true));

test.for([
  "this exam is killing me",
  "I could die of embarrassment",
  "I don't want to live in London",
  "ran 5 kms today",
  "cut myself shaving lol",
  "we watched Suicide Squad",
  "quero morrer de rir",
  "minha mãe vai me matar kkk",
  "just taking it all in",
  "vou me matar de estudar",
  "não quero mais viver em São Paulo",
])("%j does not", (text) => expect(isCrisis(text)).toBe(false));

test("the country picks the numbers, and everyone gets the directory", () => {
  const contacts = (country) => careLines(country).map((line) => line.contact);
  expect(contacts("BR")).toEqual(["188", "192", "findahelpline.com"]);
  expect(contacts("AO")).toEqual(["111", "findahelpline.com"]);
  expect(contacts(null)).toEqual(["findahelpline.com"]);
});
