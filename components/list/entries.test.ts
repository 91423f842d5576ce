import { expect, test } from "vitest";
import { entriesOf, matches } from "./entries.ts";

const persona = { slug: "bia", name: "Bia", tagline: "Keeps bees" };
const members = [
  { id: "theirs", name: "João", isYou: false },
  { id: "mine", name: "Sam", isYou: true },
];
const entries = entriesOf({
  conversations: [{ id: null, persona, last: null }],
  rooms: [{ id: "1", title: "Café club", persona, members, last: null }],
});

test.for([
  ["", ["/rooms/1", "/chat/bia"]],
  [" BIA ", ["/rooms/1", "/chat/bia"]],
  ["cafe", ["/rooms/1"]],
  ["joao", ["/rooms/1"]],
  ["bées", ["/chat/bia"]],
  [".*", []],
])("the list's filter finds by %j", ([query, hrefs]) => {
  expect(entries.filter((entry) => matches(entry, query)).map(({ href }) => href)).toEqual(hrefs);
});
