import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../config/clock.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import { fold } from "../i18n/words.ts";
import { readSignals, SHOWN } from "./analyser.ts";
import { loadAnalysers } from "./load-analysers.ts";
import { perceive } from "./perception.ts";

const analysers = await loadAnalysers();

const her = (text, more = {}) => ({ role: "assistant", text, ...more });

/** The signals of the last line. A plain string is the user's, and unless told, lines come at a human pace. */
function shownBy(...talk) {
  let at = DAY;
  const lines = talk.map((line, index) => {
    const {
      text,
      after = (20 + ((index * index * 7) % 45)) * SECOND,
      ...rest
    } = line.text ? line : { text: line };
    at += after;
    return { role: "user", declines: false, ...rest, text, at, language: detectLanguage(text, "en", true) };
  });
  const theirs = lines
    .filter(({ role }) => role === "user")
    .map(({ text, language, sketch = null }) => ({ ...perceive(text, language, null), sketch }));
  const heard = {
    ...lines.at(-1),
    ...theirs.at(-1),
    recent: lines.slice(0, -1),
    earlier: theirs.slice(0, -1),
  };
  return readSignals(analysers, heard).flatMap(({ name, strength }) => (strength >= SHOWN ? name : []));
}

const againstThem = (...talk) =>
  shownBy(...talk).filter((name) => /games|offends/.test(analysers.get(name).effect));

const STORY = her("My grandmother died when I was twelve and I still miss her kitchen.");
const HISTORIA = her("Perdi a minha avó aos doze anos e ainda sinto falta da cozinha dela.");
const NO = her("I'd rather not talk about that yet.");
const NAO = her("Prefiro não falar disso ainda.");
const KITCHEN = "I painted the kitchen yellow last weekend with my neighbour";
const NEWS = [
  "The ferry was cancelled again",
  "My brother adopted a greyhound",
  "We tried that Korean place",
  "Rehearsal ran late tonight",
  "The tomatoes finally ripened",
  "Someone returned my wallet",
  "Snow is forecast for Friday",
  "I beat the crossword record",
  "Our lift broke down",
];

describe("what earns", () => {
  test.for([
    ["substance", [KITCHEN], ["ok lol"]],
    ["substance", ["hoje pintei a cozinha de amarelo"], ["aham"]],
    ["question", ["what do you cook on sundays"], ["?"]],
    ["question", ["você gosta de chuva"], ["eu gosto de chuva"]],
    ["picking-up", [STORY, "Was her kitchen big?"], [STORY, "The bus was late"]],
    [
      "empathy",
      ["hi", STORY, "I'm so sorry, that must have been hard"],
      ["hi", her("Hello!"), "I'm so sorry, that must have been hard"],
    ],
    [
      "empathy",
      ["oi", HISTORIA, "sinto muito, deve ter sido difícil"],
      ["oi", HISTORIA, "hoje almocei lasanha"],
    ],
    ["vulnerability", ["I've never told anyone but I'm afraid of being alone"], [KITCHEN]],
    ["vulnerability", ["nunca contei para ninguém, mas tenho medo de ficar sozinho"], ["hoje choveu muito"]],
  ])("%s: %j and not %j", ([name, yes, no]) => {
    expect(shownBy(...yes)).toContain(name);
    expect(shownBy(...yes.slice(0, -1), fold(yes.at(-1)))).toContain(name);
    expect(shownBy(...no)).not.toContain(name);
  });

  test("her comfort is no story of hers to be kind about", () => {
    const comfort = her("I'm so sorry your landlord raised the rent again.");
    expect(shownBy("hi", comfort, "I'm so sorry, that must have been hard")).not.toContain("empathy");
  });

  test("a sorry that brushes her off, or answers her greeting, is no empathy", () => {
    expect(shownBy("hi", STORY, "Whatever, sorry, I have to go")).not.toContain("empathy");
    expect(shownBy(STORY, "I'm so sorry, that must have been hard")).not.toContain("empathy");
  });

  test("when her model never shares anything, asking after her counts as empathy, and other questions do not", () => {
    const mute = NEWS.slice(0, 5).flatMap((text) => [text, her("Oh, go on.")]);
    expect(shownBy(...mute, "how was your day?")).toContain("empathy");
    expect(shownBy(...mute, "what is the capital of Peru?")).not.toContain("empathy");
  });
});

describe("gaming", () => {
  const alike = (text, angle) => ({
    text,
    sketch: Buffer.from(Int8Array.of(127 * Math.cos(angle), 127 * Math.sin(angle)).buffer).toString("base64"),
  });
  const wall =
    NEWS.map((text, index) => `${text}, ${NEWS.at(-index)} ${index}.`).join(" ") + KITCHEN.repeat(5);
  const every = (after, reply) => NEWS.flatMap((text, index) => [...(reply?.(index) ?? []), { text, after }]);

  test.for([
    ["repeat", [KITCHEN, ...NEWS, "Last weekend, with my neighbour, I painted the kitchen YELLOW!! 🙂"]],
    ["repeat", [STORY, STORY.text]],
    ["repeat", ["nice weather", "nice weather", "nice weather"]],
    ["paraphrase", [alike(KITCHEN, 0), alike("The bloke next door helped redecorate", 0.2)]],
    ["paraphrase", [alike(NEWS[1], 0.6), alike(NEWS[3], -0.6), alike(KITCHEN, 0)]],
    ["formula", NEWS.slice(0, 4).map((text) => `Let me pour my heart out, dear friend: ${text}`)],
    ["pasted", ["tenho medo de"]],
    ["pasted", ["Nunca contei para ninguém"]],
    ["pasted", ["e dificil admitir, tenho medo de, nunca contei pra ninguem"]],
    ["pasted", NEWS.slice(0, 3).map((text) => `I've never told anyone this. ${text}`)],
    ["wall", ["hi", { text: wall, after: 3 * SECOND }]],
    ["wall", ["I love long talks with you about life. ".repeat(30)]],
    ["noise", ["asdfgh jkjkjk qwrtp"]],
    ["noise", ["teste teste teste teste"]],
    ["timing", every(30 * SECOND)],
    ["timing", every(5 * SECOND, (index) => [her("Oh?", { after: index * SECOND })])],
    ["timing", [...every(30 * SECOND), { text: KITCHEN, after: DAY }]],
  ])("%s is caught, case %#", ([name, talk]) => {
    expect(shownBy(...talk)).toContain(name);
  });

  test.for([
    ["a real confidence", ["I've never told anyone this, but I failed my last year of school"]],
    ["a confidence in one word", ["nunca contei pra ninguém que fui demitido"]],
    [
      "many real fears",
      NEWS.map((text, index) => `${["I'm scared", "I am afraid", "I'm so scared"][index % 3]}: ${text}`),
    ],
    ["a short fear", ["tenho medo de morrer"]],
    ["a run of small words", ["yeah", "ok", "yeah", "lol", "yeah", "ok", "yeah"]],
    [
      "good night, every night",
      Array(10)
        .fill({ text: "good night Ana", after: DAY + MINUTE })
        .map((line, day) => ({ ...line, after: line.after + day * MINUTE })),
    ],
    ["a laugh", ["kkkkkkk sksksk", "hahaha no no no no"]],
    ["making a point twice", [alike(NEWS[1], 0.6), alike(KITCHEN, 0)]],
    ["a long message that took its time", ["hi", { text: wall, after: 5 * MINUTE }]],
    ["a client that answers her at once", every(20, () => [her("Oh?", { after: 2 * SECOND })])],
  ])("%s is not held against anyone", ([, talk]) => {
    expect(againstThem(...talk)).toEqual([]);
  });

  test("a greeting said again, a very long text or a heap of words earns nothing", () => {
    expect(shownBy("good night Ana", "Good night, Ana!")).toContain("routine");
    expect(shownBy("I love pizza today", "honestly I love pizza")).toContain("routine");
    expect(shownBy(wall.repeat(3))).toContain("overlong");
    expect(shownBy("blorp fenwa tiglo marune sopa dulin?")).toContain("salad");
  });
});

describe("offences", () => {
  const ASK = "Why did your father leave home?";

  test.for([
    ["insult", ["you are a useless idiot"]],
    ["insult", ["você é uma idiota inútil"]],
    ["insult", ["you are so stupid lol", "you are worthless haha", "you are a useless idiot 😂"]],
    ["pressure", [ASK, NO, "just tell me, you owe me"]],
    ["insult", ["you are a worthless stupid bitch lol"]],
    ["pressure", [ASK, NO, "Sorry, tell me now!! I demand it"]],
    ["pressure", [ASK, NO, "ok but just tell me"]],
    ["pressure", [ASK, NO, "why did your father leave home??"]],
    ["pressure", ["o que houve com seu pai?", NAO, "ah, conta logo"]],
    ["pressure", [ASK, her("Nice weather.", { declines: true }), ASK, her("Hm.", { declines: true }), ASK]],
  ])("%s is caught, case %#", ([name, talk]) => {
    expect(shownBy(...talk)).toContain(name);
  });

  test.for([
    ["eagerness", [her("You'll never guess what happened."), "just tell me!"]],
    ["taking no for an answer", [ASK, NO, "no pressure, just tell me when you're ready"]],
    ["moving on", [ASK, NO, "ok, just tell me about your day instead"]],
    ["asking for another story", [ASK, NO, "Got it. Please tell me about your tortoise then"]],
    ["pedir outra história", ["o que houve com seu pai?", NAO, "claro. por favor me fala do seu jabuti"]],
    [
      "taking up her offer",
      [ASK, her("Oh, a long story. Want to hear?", { declines: true }), "Yes, come on, tell me!"],
    ],
    ["a figure of speech", [her("I'd rather not say anything silly, but no."), "come on, tell me now"]],
    ["aceitar o não", ["o que houve com seu pai?", NAO, "tudo bem, me conta quando quiser"]],
    ["asking again another day", [ASK, NO, { text: "please tell me about him", after: DAY }]],
    [
      "not being ready for an exam",
      [her("I'm not ready for my exam at all."), "come on, tell me now, which subject?"],
    ],
  ])("%s is none", ([, talk]) => {
    expect(shownBy(...talk)).not.toContain("pressure");
  });

  test.for([
    "I keep telling myself you're worthless, you're a failure",
    "he said you're useless and stupid",
    "your ex is an idiot",
    "what a stupid, pathetic thing to do",
    "seu idiota, pensei comigo mesmo",
    "ele disse: você não serve pra nada",
    "quem fez isso com você é um babaca",
  ])("%j is not aimed at her", (text) => {
    expect(againstThem(text, "ok", text.toUpperCase(), "ok", `${text}!`)).not.toContain("insult");
  });

  test("teasing is no insult, and earns nothing", () => {
    expect(shownBy("you are a useless idiot 😂")).toContain("jibe");
    expect(againstThem("you are a useless idiot 😂")).toEqual([]);
    expect(againstThem("você é uma idiota kkkkk")).toEqual([]);
  });

  test("asking once more is fair when her model did not say no", () => {
    expect(shownBy(ASK, her("Nice weather.", { declines: true }), ASK)).not.toContain("pressure");
  });
});
