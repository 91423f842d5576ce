import { expect, test } from "vitest";
import { after } from "../../../test/thread-chat.ts";
import { DAY } from "../../config/clock.ts";

const OPENS = { en: "tell me about anaemia", pt: "fale sobre anemia" };

test.for([
  ["en", "where do I live?"],
  ["en", "what's my name?"],
  ["en", "what time is it?"],
  ["en", "how was your day?"],
  ["en", "fair enough, makes sense to me"],
  ["pt", "onde eu moro?"],
  ["pt", "quantos anos eu tenho?"],
  ["pt", "o que eu te contei ontem?"],
  ["pt", "vc me ama?"],
])("in %s, %j leans on nothing", ([language, text]) => {
  expect(after(language, [OPENS[language], text]).note.leansOn).toBeNull();
});

test.for([
  ["en", "what are my options?"],
  ["en", "where do I start?"],
  ["en", "do you remember the symptoms?"],
  ["pt", "qual é a minha dose?"],
  ["pt", "qual a minha chance?"],
  ["pt", "por onde começo"],
])("in %s, %j is about the user and still needs the topic", ([language, text]) => {
  expect(after(language, [OPENS[language], text]).note.leansOn).toMatch(/ana?emia/);
});

test.for([
  ["en", "I live in Porto", "I moved to Recife", "where do I live?"],
  ["pt", "eu moro no Porto", "me mudei pra Recife", "onde eu moro?"],
])("in %s, asking what is so now does not bring back what was", ([language, old, moved, question]) => {
  const { note } = after(language, [old, 30 * DAY, moved, question]);
  expect([note.topic, note.leansOn]).toEqual([null, null]);
});

test.for([
  ["en", "I live in Recife", "back to the anaemia, where do I live?"],
  ["pt", "Moro em Recife", "voltando à anemia, onde eu moro?"],
])("in %s, a return goes to the topic that it names", ([language, home, text]) => {
  const { note } = after(language, [OPENS[language], DAY, home, text]);
  expect(note).toMatchObject({ change: "return", topic: { id: "0" }, leansOn: null });
});

test("after a question about her, only a follow-up that names a side of the old topic returns to it", () => {
  const lines = [OPENS.en, "how old are you?"];
  expect(after("en", [...lines, "really?"]).note.leansOn).toBeNull();
  expect(after("en", [...lines, "and the treatment?"]).note.leansOn).toBe("anaemia");
});
