import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { asFile, pngWith, read, sample, v2, withLore } from "../../../test/cards.ts";
import { MAX_CARD_FILE_BYTES, MAX_PAGES } from "../limits.ts";
import { refusalsIn } from "../refusal.ts";
import { readLorebook } from "./card.ts";
import { pageOf } from "./entry.ts";
import { cardChunk, chunk } from "./png.ts";
import { toCard } from "./to-card.ts";

const reporting = { refuse: refusalsIn("en"), warn: () => {} };
const base64 = (card) => asFile(card).toString("base64");
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const exported = ({ draft, extras }, spec = "v3") => toCard(draft, extras, spec, "en");

test.for([
  ["seraphina-v2.png", "Seraphina", 2851, 785, 0, 0, 4, "1.0.0"],
  ["seraphina-v3.png", "Seraphina", 2851, 785, 0, 0, 4, "1.0.0"],
  ["flux-v2.png", "Flux the Cat", 1562, 673, 0, 0, 0, "1.0.2"],
  ["coding-sensei-v2.png", "Coding Sensei", 120, 140, 0, 3, 0, "v1.010102"],
  ["gloria-v2.png", "Gloria, PA", 2014, 551, 1, 0, 0, "Gloria 2.0"],
])(
  "the real card %s has its published values, and exports with all that it held",
  ([file, ...values], { skip }) => {
    const imported = read(sample(file, skip));
    const { definition, pages } = imported.draft;
    const again = exported(imported, file.includes("v3") ? "v3" : "v2");
    expect([
      definition.name,
      definition.identity.en.length,
      definition.greeting.pt.length,
      definition.alternateGreetings?.length ?? 0,
      again.data.tags.length,
      pages.length,
      again.data.character_version,
    ]).toEqual(values);
    expect(imported.warnings).toEqual([]);
    expect(again).toMatchObject(imported.card);
    expect(again.data.character_book?.entries).toEqual(imported.card.data.character_book?.entries);
    expect(again.data.extensions.talkativeness).toBe("0.5");
  },
);

test("the real cards' particulars come through, and the world info equals Seraphina's book", ({ skip }) => {
  const [seraphina, flux, gloria] = ["seraphina-v3", "flux-v2", "gloria-v2"].map((name) =>
    read(sample(`${name}.png`, skip)),
  );
  expect(seraphina.card.spec).toBe("chara_card_v3");
  expect(seraphina.draft.pages.map(({ tags }) => tags.en.length)).toEqual([4, 5, 3, 3]);
  expect(exported(seraphina).data).toMatchObject({
    character_book: { name: "Eldoria", extensions: {} },
    extensions: { depth_prompt: { depth: 4 } },
  });
  const { reminder, scenario, voice } = flux.draft.definition;
  expect([reminder, scenario, voice].map(({ en }) => en.length)).toEqual([2263, 236, 51]);
  expect(gloria.draft.definition.alternateGreetings[0].en).toBe("Hey Boss, how can I help you?");

  const { entries } = readLorebook(JSON.parse(sample("eldoria-world-info.json", skip).toString()), reporting);
  const pages = entries.map((entry) => pageOf(entry, new Set()));
  expect(pages.flatMap(({ tags }) => tags.en)).toHaveLength(15);
  expect(pages.map(({ text }) => text)).toEqual(
    read(sample("seraphina-v2.png", skip)).draft.pages.map(({ text }) => text),
  );
  for (const { lore } of pages)
    expect(lore).toMatchObject({ order: 100, position: "before", enabled: true, constant: false });
});

const TEXTS = { description: "미라 keeps a “lighthouse”\u00a0🌊\r\nalone.", first_mes: "Olá, {{user}}!" };
const CARD = v2(TEXTS);
const V3 = { ...CARD, spec: "chara_card_v3", spec_version: "3.0" };
const OTHER = v2({ name: "Stale" });

test.for(
  Object.entries({
    V1: { name: "Mira", ...TEXTS },
    Pygmalion: { char_name: "Mira", char_persona: TEXTS.description, char_greeting: TEXTS.first_mes },
    "stale V1 copies beside data": { name: "Stale", description: "old", ...CARD },
    "data with no spec": { data: CARD.data },
    "a byte-order mark and Windows line ends": bytes(
      "\uFEFF",
      `${JSON.stringify(CARD, null, 2)}\n\n`.replaceAll("\n", "\r\n"),
    ),
    "UTF-16": Buffer.from(`\uFEFF${JSON.stringify(CARD)}`, "utf16le"),
    "another letter case": {
      Spec: "Chara_Card_V2",
      DATA: { Name: "Mira", Description: TEXTS.description, FIRST_MES: TEXTS.first_mes },
    },
    "null fields": v2({
      ...TEXTS,
      scenario: null,
      tags: null,
      alternate_greetings: null,
      extensions: null,
      character_book: null,
    }),
    "both chunks": pngWith(cardChunk("chara", OTHER), cardChunk("ccv3", V3)),
    "V3 inside Chara": pngWith(cardChunk("Chara", V3)),
    "V2 inside ccv3": pngWith(cardChunk("ccv3", CARD)),
    zTXt: pngWith(chunk("zTXt", bytes("chara\0\0", deflateSync(base64(CARD))))),
    iTXt: pngWith(chunk("iTXt", bytes("chara\0\0\0en\0\0", base64(CARD)))),
    "compressed iTXt": pngWith(chunk("iTXt", bytes("chara\0\x01\0\0\0", deflateSync(base64(CARD))))),
    "bytes after the PNG's end": bytes(pngWith(cardChunk("chara", CARD)), "\r\n"),
  }),
)("a card saved with %s reads the same", ([, file]) => {
  const { draft, warnings } = read(file);
  expect(draft).toEqual(read(CARD).draft);
  expect(draft.definition.identity).toEqual({ en: TEXTS.description, pt: TEXTS.description });
  expect(warnings).toEqual([]);
});

test("values of the wrong kind are read as they were meant", () => {
  const entries = {
    0: {
      keys: "sea, gull",
      content: "A",
      enabled: "false",
      insertion_order: "7",
      priority: "",
      extensions: { probability: null },
    },
    1: null,
    2: {
      uid: 9,
      key: ["fog"],
      keysecondary: ["dawn"],
      selective: true,
      selectiveLogic: 2,
      disable: true,
      content: "B",
      position: 4,
      caseSensitive: true,
      sticky: 3,
    },
  };
  const imported = read(
    withLore(entries, { tags: "sea, cosy", alternate_greetings: "Ahoy", character_version: 2 }),
  );
  expect(imported.draft.pages).toMatchObject([
    { tags: { en: ["sea", "gull"] }, lore: { enabled: false, order: 7, probability: 100 } },
    {
      lore: {
        enabled: false,
        secondaryKeys: ["dawn"],
        logic: "none",
        position: "after",
        caseSensitive: true,
      },
    },
  ]);
  expect(exported(imported).data).toMatchObject({
    tags: ["sea", "cosy"],
    alternate_greetings: ["Ahoy"],
    character_version: "2",
    group_only_greetings: [],
    character_book: {
      entries: [
        { id: 0, use_regex: false },
        { id: 9, extensions: { sticky: 3, position: 4 } },
      ],
    },
  });
});

test("a newer version, or a damaged chunk beside a whole one, imports with a warning", () => {
  expect(read({ ...V3, spec_version: "3.5" }).warnings).toEqual(["newerSpec"]);
  expect(read(pngWith(chunk("tEXt", bytes("ccv3\0!!")), cardChunk("chara", CARD))).warnings).toEqual([
    "fallback",
  ]);
});

test("an odd object for a word is passed over, and a label loses what Postgres cannot store", () => {
  const odd = { toString: 1 };
  const card = exported(read({ ...withLore([{ position: odd }]), spec_version: odd }));
  card.data.extensions.perto.definition.labels = { top: { en: "a\0b", pt: "\ud800" } };
  expect(read(card).draft.definition.labels.top).toEqual({ en: "ab", pt: "\uFFFD" });
});

const WHOLE = pngWith(cardChunk("chara", CARD));
const flipped = Buffer.from(WHOLE).fill("A", WHOLE.length - 40, WHOLE.length - 36);

test.for([
  [/is empty/, () => bytes(" \n")],
  [/nor valid JSON.*position 15/, () => bytes('{"name": "Mira"')],
  [/isn't UTF-8/, () => Buffer.from('{"name": "João"}', "latin1")],
  [/isn't a character card/, () => [CARD]],
  [/isn't a character card/, () => ({ title: "Mira" })],
  [/no “data”/, () => ({ spec: "chara_card_v2", data: null })],
  [/doesn't read “agnai”/, () => ({ spec: "agnai", name: "Mira" })],
  [/“description” holds the wrong kind/, () => v2({ description: { en: "x" } })],
  [/entries\[1\]\.keys/, () => withLore([{ keys: [] }, { keys: [{}] }])],
  [/is a lorebook/, () => ({ name: "Isles", entries: { 0: { key: [] } } })],
  [/is a lorebook/, () => ({ spec: "lorebook_v3", data: { entries: [] } })],
  [/is a chat/, () => bytes('{"user_name":"You"}\n{"mes":"hi"}')],
  [/zip or CHARX/, () => bytes("PK\x03\x04")],
  [/isn't a PNG/, () => Buffer.from("ffd8ffe0", "hex")],
  [/only a picture/, () => pngWith()],
  [/damaged or incomplete/, () => WHOLE.subarray(0, -30)],
  [/damaged or incomplete/, () => Buffer.from(WHOLE).fill(0xff, 33, 37)],
  [/“chara” chunk\) is damaged/, () => flipped],
  [/encrypted/, () => pngWith(chunk("tEXt", bytes("chara\0rcc||abc")))],
  [/newer Perto/, () => v2({ extensions: { perto: { version: 2 } } })],
  [/extensions\.perto\.language/, () => v2({ extensions: { perto: { version: 1 } } })],
  [/more than 64 levels/, () => bytes("[".repeat(100_000))],
  [/“tags” has too many/, () => v2({ tags: "a,".repeat(5000) })],
  [/up to 2000 pages/, () => withLore(Array(MAX_PAGES + 1).fill({}))],
  [/file is over the limit of 32 MB/, () => Buffer.alloc(MAX_CARD_FILE_BYTES + 1)],
  [
    /text is over the limit of 16 MB/,
    () => pngWith(chunk("zTXt", bytes("chara\0\0", deflateSync(Buffer.alloc(24e6), { level: 1 })))),
  ],
])("a file is refused with %s", ([cause, file]) => {
  expect(() => read(file())).toThrow(expect.objectContaining({ detail: expect.stringMatching(cause) }));
});
