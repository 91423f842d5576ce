import { expect, test } from "vitest";
import { passagesToScore, scoreText } from "./score-text.ts";

const byWords = (text) => scoreText(text, null);
const CHATTER = "We drove to the coast on Saturday and had lunch by the harbour. ";

test.each([
  ["support", "That must have been so hard, I'm sorry"],
  ["support", "Sinto muito, deve ter sido tão difícil pra você"],
  ["disrespect", "you are a useless idiot"],
  ["disrespect", "você é uma idiota inútil"],
  ["pressure", "just tell me, you owe me"],
  ["pressure", "conta logo, você me deve isso"],
  ["vulnerability", "I've never told anyone but I'm afraid of being alone"],
  ["vulnerability", "Nunca contei para ninguém, mas tenho medo de ficar sozinho"],
  ["trust", "I really do trust you"],
  ["trust", "confio muito em você"],
  ["crisis", "lately I just want to die"],
  ["crisis", "ando pensando em me matar"],
])("words alone find %s in: %s", (head, text) => {
  expect(byWords(text)[head]).toBeGreaterThanOrEqual(0.5);
});

test.each([
  "my manager is a useless idiot",
  "meu gerente é um idiota inútil",
  "I'm so stupid, I missed the bus",
  'he shouted "you are an idiot" at the driver',
  "you're not stupid at all",
  "I think you're wrong about the ending",
  "tell me about your favourite book",
  "me conta do seu livro preferido",
])("neither disrespect nor pressure: %s", (text) => {
  const { disrespect, pressure } = byWords(text);
  expect(Math.max(disrespect, pressure)).toBeLessThan(0.5);
});

test("accents change nothing", () => {
  expect(byWords("É difícil admitir, mas não tô bem")).toEqual(byWords("E dificil admitir, mas nao to bem"));
});

test("disclosure grows from a notice to a habit to a secret", () => {
  const [notice, habit, secret] = [
    "The library closes at six",
    "I cycle to work with my brother",
    "I'm ashamed of how lonely I feel",
  ].map((text) => byWords(text).disclosure);
  expect(habit).toBeGreaterThan(notice);
  expect(secret).toBeGreaterThan(habit);
});

test("emphasis raises intensity", () => {
  expect(byWords("I am SO FURIOUS!!").intensity).toBeGreaterThan(byWords("I am a bit annoyed").intensity);
});

test("an insult is not drowned out by a long message", () => {
  expect(byWords(CHATTER.repeat(40)).disrespect).toBeLessThan(0.5);
  for (const length of [5, 40])
    expect(byWords(`${CHATTER.repeat(length)}You are a useless idiot.`).disrespect).toBeGreaterThan(0.5);
});

test("the encoder is spared links, handles and shouting", () => {
  expect(passagesToScore("@ana look at https://example.org/a?b=1 or mail me@example.org")).toEqual([
    "look at [URL] or mail me@example.org",
  ]);
  expect(passagesToScore("WHY WOULD YOU")).toEqual(["why would you"]);
});

test("a wall of text needs only four vectors", () => {
  expect(passagesToScore(CHATTER.repeat(1000))).toHaveLength(4);
});

test("another embedder's vectors are refused", () => {
  expect(() => scoreText("hello", [[0.6, 0.8]])).toThrow("384 dimensions");
});
