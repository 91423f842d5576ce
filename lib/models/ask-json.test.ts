import { expect, test } from "vitest";
import { recoverJson } from "./ask-json.ts";

const WHOLE = { facts: [{ text: "Keeps bees" }] };

test.for([
  ["in a code fence", '```json\n{"facts":[{"text":"Keeps bees"}]}\n```'],
  ["among prose", 'Sure [as asked]! {"facts":[{"text":"Keeps bees"}]} Anything else?'],
  ["after reasoning", '<think>maybe {"facts":[]}</think>{"facts":[{"text":"Keeps bees"}]}'],
  ["loosely written", "{facts: [{text: 'Keeps bees',},]}"],
  ["cut short, less the unfinished part", '{"facts":[{"text":"Keeps bees"},{"text":"Lives in Por'],
])("JSON %s is recovered", ([, answer]) => expect(recoverJson(answer)).toEqual(WHOLE));

test.for(["", "I found no facts.", '{"facts":[{"text":"Keeps', '{"facts":[', '<think>so {"facts":[]}'])(
  "%j is no answer, and not an empty one",
  (answer) => expect(recoverJson(answer)).toBeUndefined(),
);
