import { expect, test } from "vitest";
import { useWorld } from "../../test/world.ts";
import { isCrisis } from "../care/crisis.ts";
import { HOUR } from "../config/clock.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import { scoreText } from "../signals/heads/score-text.ts";
import { moodOf } from "./mood.ts";

const NOW = Date.parse("2027-03-10T15:00:00Z");

/** The user and she take turns, oldest first. A null is a turn that was not taken. */
function exchange(...texts) {
  return texts
    .map((text, at) => ({ text, role: at % 2 ? "assistant" : "user", withheld: false, at: new Date(NOW) }))
    .filter(({ text }) => text !== null)
    .map((message) => ({
      ...message,
      crisis: isCrisis(message.text),
      language: detectLanguage(message.text, "en"),
    }))
    .reverse();
}

const after = (...texts) => moodOf(exchange(...texts), false, NOW);

test.each([
  ["I had toast", "Toast is a fair choice.", "calm"],
  ["I had toast", "With what on it?", "curious"],
  ["comi pão de queijo", "*inclina a cabeça* De padaria.", "curious"],
  ["my cat sat in the salad", "Hahaha, of course he did. Was it dressed?", "amused"],
  ["meu gato sentou na salada", "kkkkk claro que sentou", "amused"],
  ["my cat sat in the salad", "*snorts* A garnish.", "amused"],
  ["I'm dead 😂", "A single skate 😂", "amused"],
  ["I got the job, I'm so happy!", "When do you start?", "happy"],
  ["passei na prova", "Parabéns! Que orgulho de você.", "happy"],
  ["I like our talks", "*smiles softly* Me too.", "tender"],
  ["gosto daqui", "Eu também. Um abraço.", "tender"],
  ["I'm not sad at all", "Noted.", "calm"],
  ["I'm so nervous about tomorrow", "What is tomorrow?", "concerned"],
  ["boa noite, tô muito triste", "O que houve?", "concerned"],
])("%s / %s: %s", (said, reply, mood) => {
  expect(after(said, reply)).toBe(mood);
});

test.each([
  "my dog died this morning",
  "got fired today lol",
  "my mum is in hospital",
  "I feel so lonely",
  "I'm furious with my landlord",
  "minha avó faleceu",
  "fui demitido kkk",
  "ela terminou comigo",
  "tô exausta",
])("she does not laugh at: %s", (news) => {
  expect(["concerned", "calm"]).toContain(after(news, "Haha, amazing 😂"));
});

test("bad news shows before she answers, outlasts the messages sent after it, and gives way to good news", () => {
  expect(after("my dog died")).toBe("concerned");
  expect(after("my dog died", null, "anyway", "Haha")).toBe("concerned");
  expect(after("my dog died", "Oh no.", "yeah", "Haha")).toBe("calm");
  expect(after("I'm so worried", "Oh no.", "she rang, I'm so relieved", "Phew.")).toBe("happy");
});

test.each(["I want to kill myself", "não aguento mais viver"])("a crisis outranks all else: %s", (crisis) => {
  expect(moodOf(exchange(crisis, "I'm here.", "haha bye", "Haha"), true, NOW)).toBe("concerned");
});

test.each([
  "bye",
  "so sad to leave, goodnight",
  "I'll miss you, gotta go",
  "sorry I was away for so long",
  "tchau, vou dormir",
  "triste de ter que ir, até amanhã",
])("she is not hurt by a goodbye or an absence, whatever the model wrote: %s", (parting) => {
  expect(after(parting, "*looks sad* That hurts. 😢")).toBe("calm");
});

test("she is guarded while they talk, and not when they leave or have left", () => {
  const talk = exchange("whatever", "Haha, fine.");
  expect(moodOf(talk, true, NOW)).toBe("guarded");
  expect(moodOf(talk, true, NOW + 4 * HOUR)).toBe("calm");
  expect(moodOf(exchange("bye", "Bye."), true, NOW)).toBe("calm");
});

test("bad news that only the encoder heard counts too", () => {
  const [reply, said] = exchange("I set out two mugs", "Haha");
  expect(moodOf([reply, said], false, NOW)).toBe("amused");
  const scores = { ...scoreText(said.text, null), sadness: 0.9 };
  expect(moodOf([reply, { ...said, scores }], false, NOW)).toBe("concerned");
});

test("a withheld message has no say", () => {
  const [reply, said] = exchange("my dog died", "What was his name?");
  expect(moodOf([reply, { ...said, withheld: true }], false, NOW)).toBe("curious");
});

const world = useWorld();

test("the relationship carries her mood, which settles within hours", async () => {
  const user = await world.join();
  await user.sayAll(["my cat sat in the salad"], "Haha, a garnish.");
  expect((await user.relationship()).mood).toBe("amused");
  world.clock.advance(4 * HOUR);
  expect((await user.relationship()).mood).toBe("calm");
});
