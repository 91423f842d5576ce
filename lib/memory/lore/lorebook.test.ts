import { expect, test } from "vitest";
import { read, sample, withLore } from "../../../test/cards.ts";
import { compileCost, MAX_COMPILE_COST } from "../../persona/patterns.ts";
import { Lorebook } from "./lorebook.ts";

const scope = {
  persona: { name: "Mira" },
  userName: "Sam",
  language: "en",
  now: new Date(0),
  timeZone: "UTC",
  turn: 1,
};

const fireIn = (pages, messages, scan = {}) =>
  new Lorebook(pages).fire({ messages: [messages].flat(), scope, settings: {}, maxTokens: 1000, ...scan });
const fire = (entries, ...rest) =>
  fireIn(read(withLore(entries)).draft.pages, ...rest).map(({ text }) => text);
const second = (selectiveLogic) => ({
  selective: true,
  secondary_keys: ["dawn", "fog"],
  extensions: { selectiveLogic },
});

test.for([
  [{}, "The SEA!", "seal"],
  [{ keys: ["for"] }, "for you", "força"],
  [{ keys: ["maçã"] }, "uma maçã".normalize("NFD"), "maçãs"],
  [{ keys: ["灯塔"] }, "我喜欢灯塔啊", "灯"],
  [{ keys: ["old mill"] }, "the bold millers", "old, mill"],
  [{ keys: ["c++", " "] }, "in c++ now", "in c now"],
  [{ keys: ["{{user}}"] }, "ask Sam", "ask {{user}}"],
  [{ keys: ["Sea"], case_sensitive: true }, "Sea", "sea"],
  [{ extensions: { match_whole_words: false } }, "seal", "se a"],
  [{ keys: ["s.a"], use_regex: true }, "s.a", "sea"],
  [{ keys: ["/gulls?\\b/i"] }, "seaGULLS", "gullet"],
  [{ keys: ["/^(a+)+$/", "/(?<=x)y/", "/(/"] }, "aaa", `xy${"a".repeat(5000)}!`],
  [{ selective: true, secondary_keys: [] }, "sea", "dawn"],
  [{ secondary_keys: ["dawn"] }, "sea", "dawn"],
  [second(0), "sea fog", "sea"],
  [second(1), "sea fog", "sea fog dawn"],
  [second(2), "sea", "sea fog"],
  [second(3), "sea fog dawn", "sea fog"],
  [{}, ["sea", "b"], ["sea", "b", "c"]],
  [{ extensions: { scan_depth: 3 } }, ["sea", "b", "c"], ["sea", "b", "c", "d"]],
])("an entry with %j fires on %j", ([fields, hit, miss]) => {
  const entries = [{ keys: ["sea"], content: "Salt", ...fields }];
  expect([fire(entries, hit), fire(entries, miss)]).toEqual([["Salt"], []]);
});

test("constant, disabled, empty and unlikely entries, in order and without their decorators", () => {
  const entries = [
    { keys: ["sea", "salt"], content: "@@depth 4\r\n@@@role system\r\n{{char}} swims", insertion_order: 2 },
    { constant: true, content: "Always", insertion_order: 3 },
    { constant: true, enabled: false, content: "Off" },
    { keys: ["sea"], content: " " },
    { keys: ["sea"], content: "Never", extensions: { probability: 0 } },
    {
      keys: ["sea"],
      content: "First",
      insertion_order: 1,
      extensions: { probability: 0, useProbability: false },
    },
  ];
  expect(fire(entries, "sea salt")).toEqual(["First", "Mira swims", "Always"]);
});

test("lore sets off lore, unless the book or either entry says no", () => {
  const chain = (first = {}, next = {}) => [
    { keys: ["sea"], content: "Waves{{hidden_key:gull}}{{// crab}}", extensions: first },
    { keys: ["gull"], content: "Birds of the sea", extensions: next },
    { keys: ["birds"], content: "Nests" },
    { keys: ["crab"], content: "Claws" },
  ];
  expect(fire(chain(), "sea")).toEqual(["Waves", "Birds of the sea", "Nests"]);
  expect(fire(chain(), "sea", { settings: { recursive: false } })).toEqual(["Waves"]);
  expect(fire(chain({ prevent_recursion: true }), "sea")).toEqual(["Waves"]);
  expect(fire(chain({}, { exclude_recursion: true }), "sea")).toEqual(["Waves"]);
});

test("the budget goes to constants, then by priority or order, and an entry longer than all of it is cut", () => {
  const entry = (letter, fields) => ({ keys: ["sea"], content: letter.repeat(90), ...fields });
  const entries = [
    entry("a", { insertion_order: 1, priority: 9 }),
    entry("b", { insertion_order: 2 }),
    entry("c", { insertion_order: 3 }),
    entry("d", { insertion_order: 0, constant: true }),
  ];
  const within = (maxTokens) =>
    fire(entries, "sea", { maxTokens })
      .map(([letter]) => letter)
      .join("");
  expect([40, 75, 110, 150].map(within)).toEqual(["d", "da", "dac", "dabc"]);
  expect(fire([entry("long ")], "sea", { maxTokens: 100 })).toEqual([expect.stringContaining("[…]")]);
});

test("Seraphina's glade fires directly, ahead of what her own greeting set off", ({ skip }) => {
  const { definition, pages } = read(sample("seraphina-v3.png", skip)).draft;
  const ids = (...rest) => fireIn(pages, ...rest).map(({ id }) => id);
  expect(ids("tell me about the glade", { settings: { recursive: false } })).toEqual([pages[2].id]);
  expect(ids([definition.greeting.en, "tell me about the glade"], { maxTokens: 600 })).toContain(pages[2].id);
});

test("a turn's work on keys is bounded, and the highest entries are served first", () => {
  const keys = Array.from({ length: 200 }, (_, at) => "a".repeat(at + 1));
  const entries = [
    { keys: ["sea"], content: "High", insertion_order: 3 },
    { keys, content: "Costly", insertion_order: 2 },
    { keys: ["sea"], content: "Low", insertion_order: 1 },
  ];
  expect(fire(entries, "sea")).toEqual(["Low", "High"]);
  expect(fire(entries, `sea ${"a".repeat(8000)}`)).toEqual(["High"]);
  for (const huge of ["a{1000}".repeat(70), `(${"ab".repeat(200)}){999}`, "\\pL".repeat(160)])
    expect(compileCost(`/${huge}/`)).toBeGreaterThan(MAX_COMPILE_COST);
  expect(fire([{ keys: ["/(?:very ){1,3}[가-힣]{2,9}/i"], content: "Yes" }], "Very 미라")).toEqual(["Yes"]);
});
