import * as fc from "fast-check";
import { expect, test } from "vitest";
import { after, chat } from "../../../test/thread-chat.ts";

test.for([
  ["en", "I'm so happy today", "happy"],
  ["en", "I feel lonely", "sad"],
  ["en", "I'm not happy", "sad"],
  ["en", "really worried about the results", "anxious"],
  ["en", "I am furious with him", "angry"],
  ["en", "I was sad but now I'm just tired", "tired"],
  ["en", "I'm not angry", "neutral"],
  ["en", "my sister is sad", "neutral"],
  ["en", "are you tired?", "neutral"],
  ["en", "happy birthday!", "neutral"],
  ["pt", "tô muito feliz hoje", "happy"],
  ["pt", "estou triste", "sad"],
  ["pt", "não estou feliz", "sad"],
  ["pt", "tô com medo do resultado", "anxious"],
  ["pt", "que raiva", "angry"],
  ["pt", "estava triste mas agora só cansada", "tired"],
  ["pt", "não estou irritado", "neutral"],
  ["pt", "minha irmã está triste", "neutral"],
  ["pt", "você está cansada?", "neutral"],
  ["pt", "feliz aniversário!", "neutral"],
])("emotion: in %s, %j is %s", ([language, text, emotion]) => {
  expect(after(language, [text]).thread.emotion).toBe(emotion);
});

test("an emotion is the user's alone, and fades after three more of their messages", () => {
  const steps = chat("en", ["I feel sad", "> I'm so happy you told me", "ok", "ok", "ok", "ok"]);
  expect(steps.map(({ thread }) => thread.emotion)).toEqual(["sad", "sad", "sad", "sad", "sad", "neutral"]);
});

test.for([
  ["en", ["what is diabetes?"], null],
  ["en", ["what is diabetes?", "is it curable?"], "questioner"],
  ["en", ["we drove to the coast on saturday", "then the car broke down near the bridge"], "narrator"],
  ["en", ["what is diabetes?", "I don't think so", "no, you're wrong"], "disagreeing"],
  ["pt", ["o que é diabetes?"], null],
  ["pt", ["o que é diabetes?", "tem cura?"], "questioner"],
  ["pt", ["fomos pra praia no sábado de manhã", "aí o carro quebrou perto da ponte"], "narrator"],
  ["pt", ["o que é diabetes?", "não concordo", "você está errada"], "disagreeing"],
])("pattern: in %s, %j is %s", ([language, lines, pattern]) => {
  expect(after(language, lines).thread.pattern).toBe(pattern);
});

test.for([
  ["en", ["is diabetes curable?"], ["user"]],
  ["en", ["is diabetes curable?", "> Not yet, but insulin controls it."], []],
  ["en", ["is diabetes curable?", "> Let me think.", "lol"], ["user"]],
  ["en", ["is diabetes curable?", "> By the way, I started a pottery class."], ["user"]],
  ["en", ["is diabetes curable?", "> Which type do you mean?"], ["user", "assistant"]],
  ["en", ["is diabetes curable?", "ok", "ok", "ok", "ok"], []],
  ["en", ["my dog is ill", "> Is he eating?", "brb"], ["assistant"]],
  ["en", ["my dog is ill", "> Is he eating?", "no"], []],
  ["en", ["really?", "how are you?"], []],
  ["pt", ["diabetes tem cura?"], ["user"]],
  ["pt", ["diabetes tem cura?", "> Ainda não, mas a insulina controla."], []],
  ["pt", ["diabetes tem cura?", "> Deixa eu pensar.", "kkk"], ["user"]],
  ["pt", ["diabetes tem cura?", "> Aliás, comecei uma aula de cerâmica."], ["user"]],
  ["pt", ["meu cachorro está doente", "> Ele está comendo?", "já volto"], ["assistant"]],
  ["pt", ["meu cachorro está doente", "> Ele está comendo?", "não"], []],
  ["en", ["what is gout?", "> Gout inflames a joint, which can be very painful, for days."], []],
  ["pt", ["sério?", "tudo bem?"], []],
])("unanswered: in %s, %j leaves questions by %j", ([language, lines, askers]) => {
  expect(after(language, lines).thread.unanswered.map(({ by }) => by)).toEqual(askers);
});

test.for([
  ["en", ["I studied pharmacology"], ["pharmacology"]],
  ["en", ["what is diabetes?", "I already know that"], ["diabetes"]],
  [
    "en",
    ["what is diabetes?", "> Diabetes keeps sugar in the blood because the pancreas lacks insulin."],
    ["diabetes"],
  ],
  ["en", ["what is diabetes?", "> No idea, sorry."], []],
  ["en", ["I don't know much about pharmacology"], []],
  ["pt", ["estudei farmacologia"], ["farmacologia"]],
  ["pt", ["o que é diabetes?", "isso eu já sei"], ["diabetes"]],
  [
    "pt",
    ["o que é diabetes?", "> A diabetes deixa açúcar no sangue porque falta insulina no pâncreas."],
    ["diabetes"],
  ],
  ["pt", ["nunca estudei farmacologia"], []],
])("knows: in %s, %j shows %j", ([language, lines, knows]) => {
  expect(after(language, lines).thread.knows).toEqual(knows);
});

test.for([
  ["en", ["my boss called a meeting", "lol", "he fired me", "what now?"]],
  ["pt", ["meu chefe marcou uma reunião", "kkk", "fui demitida", "e agora?"]],
])("in %s, the key message is the opening of a topic, or big news", ([language, lines]) => {
  expect(chat(language, lines).map(({ thread }) => thread.keyMessage.messageId)).toEqual([
    "0",
    "0",
    "2",
    "2",
  ]);
});

test.for([
  ["en", "I love coffee", "I hate coffee", "user"],
  ["en", "I have a dog", "I don't have a dog", "user"],
  ["en", "I'm 31", "I am 35 years old", "user"],
  ["en", "> I live in Porto.", "> I live in Recife.", "assistant"],
  ["en", "> I've never been to Rome.", "> I've been to Rome!", "assistant"],
  ["en", "> How is life in Lisbon?", "it's Porto, not Lisbon", "user"],
  ["en", "> You said you were a nurse.", "I never said that", "user"],
  ["pt", "adoro café", "odeio café", "user"],
  ["pt", "tenho um cachorro", "não tenho cachorro", "user"],
  ["pt", "tenho 31 anos", "tenho 35 anos", "user"],
  ["pt", "> Eu moro no Porto.", "> Moro em Recife.", "assistant"],
  ["pt", "> Como vai a vida em Lisboa?", "é Porto, não Lisboa", "user"],
  ["pt", "> Você disse que era enfermeira.", "nunca disse isso", "user"],
])("in %s, %j is contradicted by %j", ([language, first, second, by]) => {
  expect(after(language, [first, second]).thread.contradictions).toMatchObject([
    { earlier: { messageId: "0" }, later: { messageId: "1" }, by },
  ]);
});

test.for([
  ["en", "I love coffee", "I hate tea"],
  ["en", "I love coffee", "> I hate coffee."],
  ["en", "I love coffee", "I hate coffee, just kidding"],
  ["en", "I live in Porto", "I live in Recife now"],
  ["en", "I live in Porto", "I live in a flat"],
  ["pt", "adoro café", "odeio chá"],
  ["pt", "adoro café", "> Odeio café."],
  ["pt", "moro no Porto", "moro em Recife agora"],
  ["pt", "moro no Porto", "moro no centro"],
])("in %s, %j is not contradicted by %j", ([language, first, second]) => {
  expect(after(language, [first, second]).thread.contradictions).toEqual([]);
});

test("a contradiction is let go after six more messages", () => {
  const steps = chat("en", ["I love coffee", "I hate coffee", ...Array(6).fill("ok")]);
  expect(steps.slice(-2).map(({ thread }) => thread.contradictions.length)).toEqual([1, 0]);
});

test("the thread stays small however long the chat", () => {
  const name = (index) => `Zor${index.toString(5).replace(/\d/g, (digit) => `b${"aeiou"[digit]}`)}x`;
  const lines = Array.from(
    { length: 300 },
    (_, index) => `New topic. I love ${name(index)}. Is ${name(index)} safe?`,
  );
  const { thread } = after("en", lines);
  expect(thread.switches).toBe(299);
  expect(JSON.stringify(thread).length).toBeLessThan(6000);
});

test("only the ends of a very long message are read", () => {
  const padding = "and so on ".repeat(1600);
  const { thread } = after("en", [
    `My dog is ill. ${padding}. I hate Mondays. ${padding}. What should he eat?`,
  ]);
  expect(thread.topic.label).toMatch(/dog/);
  expect(thread.unanswered).toMatchObject([{ text: "What should he eat?" }]);
  expect(JSON.stringify(thread)).not.toMatch(/Mondays/);
});

test("any text leaves a thread that survives JSON, and a relevance from 0 to 1", async () => {
  const line = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      "my dog is ill",
      "> I love jazz?",
      "back to",
      "new topic",
      "?",
      "",
      "não",
      "why?",
      "__proto__",
    ),
  );
  await fc.assert(
    fc.property(fc.constantFrom("en", "pt"), fc.array(line, { maxLength: 8 }), (language, lines) => {
      for (const { thread, note } of chat(language, lines)) {
        expect(JSON.parse(JSON.stringify(thread))).toEqual(thread);
        expect(note.relevance).toBeGreaterThanOrEqual(0);
        expect(note.relevance).toBeLessThanOrEqual(1);
      }
    }),
  );
});
