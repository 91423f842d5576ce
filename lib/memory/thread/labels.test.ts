import { expect, test } from "vitest";
import { after } from "../../../test/thread-chat.ts";

test.for([
  ["en", "my dog died", "dog's death"],
  ["en", "my phone died", "phone"],
  ["en", "I got fired today", "got fired"],
  ["en", "I live in Porto", "Porto"],
  ["en", "how does a heat pump work", "heat pump"],
  ["en", "I am planning a trip to Japan", "trip to Japan"],
  ["en", "my son has ADHD", "son and ADHD"],
  ["pt", "me chamo Rafa", "Rafa"],
  ["pt", "me mudei pra Recife", "Recife"],
  ["pt", "minha irmã tá grávida", "gravidez da irmã"],
  ["pt", "comecei aula de cerâmica", "aula de cerâmica"],
  ["pt", "meu joelho tá inchado", "joelho"],
  ["pt", "ando a pintar a cozinha", "cozinha"],
])("in %s, %j is labelled %j", ([language, text, label]) => {
  expect(after(language, [text]).thread.topic.label).toBe(label);
});

test("a verb is no subtopic", () => {
  const { thread } = after("en", ["tell me about lupus", "can you live with it?", "and the treatment?"]);
  expect(thread.subtopics).toEqual(["treatment"]);
});
