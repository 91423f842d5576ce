import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pngWith, read } from "../../../test/cards.ts";
import { blankDraft, draftSchema } from "../draft.ts";
import { noExtras } from "../extras.ts";
import { readPersonas } from "../files.ts";
import { LORE_LOGICS } from "../schema.ts";
import { cardChunk } from "./png.ts";
import { toCard } from "./to-card.ts";

const RUNS = { seed: 20270310, numRuns: 60 };
const piece = fc.constantFrom(
  "{{char}}",
  "<START>",
  "\r\n",
  " ",
  "é",
  "미라",
  "🌊",
  '"',
  "\\",
  "$&",
  "\u00a0",
  "word",
);
const text = fc.string({ unit: piece, minLength: 1, maxLength: 6 });
const words = fc.array(text, { maxLength: 3 });
const flag = fc.boolean();
const spec = fc.constantFrom("v2", "v3");
const foreign = fc
  .dictionary(
    fc.constantFrom("x_a", "risu", "__proto__", "constructor", "Chub"),
    fc.jsonValue({ maxDepth: 2 }),
    { maxKeys: 3 },
  )
  .map((value) => JSON.parse(JSON.stringify(value)));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.fromEntries(all.flatMap(Object.entries)));
const json = (value) => JSON.parse(JSON.stringify(value));

const entry = merged(
  foreign,
  fc.record({
    keys: words,
    content: text,
    enabled: flag,
    use_regex: flag,
    insertion_order: fc.integer(),
    extensions: merged(
      foreign,
      some({
        position: fc.nat(6),
        probability: fc.option(fc.nat(100)),
        selectiveLogic: fc.nat(3),
        scan_depth: fc.option(fc.nat(9)),
      }),
    ),
  }),
  some({
    name: text,
    comment: text,
    constant: flag,
    selective: flag,
    secondary_keys: words,
    case_sensitive: fc.option(flag),
    priority: fc.nat(),
    position: fc.constantFrom("before_char", "after_char"),
  }),
);
const book = merged(
  foreign,
  fc.record({
    extensions: foreign,
    entries: fc.array(entry, { maxLength: 4 }).map((all) => all.map((each, id) => ({ ...each, id }))),
  }),
  some({
    name: text,
    description: text,
    scan_depth: fc.nat(9),
    token_budget: fc.nat(900),
    recursive_scanning: flag,
  }),
);
const STRINGS =
  "description personality scenario first_mes mes_example creator_notes system_prompt post_history_instructions creator character_version";
const card = merged(
  foreign,
  fc.record({
    data: merged(
      foreign,
      fc.record(
        Object.fromEntries(STRINGS.split(" ").map((name) => [name, fc.oneof(fc.constant(""), text)])),
      ),
      fc.record({
        name: fc.constant("Mira"),
        alternate_greetings: words,
        tags: words,
        extensions: foreign,
        group_only_greetings: words,
      }),
      some({
        character_book: book,
        nickname: text,
        source: words,
        creation_date: fc.nat(),
        creator_notes_multilingual: some({ pt: text, ko: text }),
      }),
    ),
  }),
);

const both = fc.record({ en: text, pt: text });
const lore = fc.record(
  {
    enabled: flag,
    constant: flag,
    secondaryKeys: words,
    selective: flag,
    logic: fc.constantFrom(...LORE_LOGICS),
    caseSensitive: flag,
    wholeWords: flag,
    scanDepth: fc.nat(9),
    probability: fc.nat(100),
    order: fc.integer(),
    priority: fc.nat(),
    position: fc.constantFrom("before", "after"),
    excludeRecursion: flag,
    preventRecursion: flag,
  },
  { requiredKeys: [] },
);
const pageEdit = merged(
  fc.record({
    level: fc.integer({ min: 1, max: 3 }),
    importance: fc.constantFrom(0, 0.25, 1),
    type: fc.constantFrom("personal", "fantasy"),
  }),
  some({
    text: both,
    tags: fc.record({ en: words, pt: words }),
    title: fc.option(text, { nil: undefined }),
    lore: fc.option(lore, { nil: undefined }),
  }),
);
const edits = fc.record({
  definition: some({
    identity: both,
    voice: text,
    greeting: both,
    tagline: both,
    style: both,
    creatorNotes: both,
    nickname: text,
    alternateGreetings: fc.array(both, { minLength: 1, maxLength: 2 }),
    lore: fc.record({ scanDepth: fc.nat(9) }),
    romance: fc.record({ fromLevel: fc.constant(2), manner: both }),
  }),
  pages: fc.array(pageEdit, { maxLength: 5 }),
});

/** Three levels, with each page changed, dropped or new. */
function edited({ definition, pages }, changes) {
  const gates = [1, 2].map((days) => ({
    score: 50 * days,
    activeDays: days,
    elapsedDays: 0,
    behaviours: {},
  }));
  const fresh = (at) => ({
    id: `new-${at}`,
    subject: "backstory",
    tags: [],
    related: ["new-0"],
    text: "New",
  });
  return json(
    draftSchema.parse({
      definition: {
        ...definition,
        ...changes.definition,
        levels: ["A", "B", "C"].map((name) => ({ name, manner: name })),
        progression: { ...definition.progression, gates },
      },
      pages: changes.pages.map((change, at) => ({ ...(pages[at] ?? fresh(at)), ...change })),
    }),
  );
}

test("any card exports as it was imported, with unknown fields at every level and one key more", async () => {
  await fc.assert(
    fc.property(card, spec, spec, fc.constantFrom("en", "pt"), (fields, from, to, locale) => {
      const { draft, extras } = read(pngWith(cardChunk("chara", { spec: `chara_card_${from}`, ...fields })));
      const again = json(toCard(draft, extras, to, locale));
      expect(again.data.extensions.perto.version).toBe(1);
      delete again.data.extensions.perto;
      expect(again).toEqual({ ...fields, spec: `chara_card_${to}`, spec_version: `${to[1]}.0` });
    }),
    RUNS,
  );
});

test("after any edits, she comes back the same, with the unknown fields of all that is left", async () => {
  await fc.assert(
    fc.property(card, edits, spec, fc.constantFrom("en", "pt"), (fields, changes, to, locale) => {
      const first = read({ spec: "chara_card_v3", ...fields });
      const draft = edited(first.draft, changes);
      const written = json(toCard(draft, first.extras, to, locale));
      const second = read(written);
      expect(second.draft).toEqual(draft);
      expect(json(toCard(second.draft, second.extras, to, locale))).toEqual(written);

      const unknown = (object) =>
        ["x_a", "risu", "Chub"].flatMap((name) => [object?.[name], object?.extensions?.[name]]);
      expect([written, written.data, written.data.character_book].map(unknown)).toEqual(
        [fields, fields.data, fields.data.character_book].map(unknown),
      );
      for (const [at, { id }] of draft.pages.entries())
        expect(unknown(second.extras.entries[id])).toEqual(unknown(fields.data.character_book?.entries[at]));
      expect(written.data.character_book?.entries.length ?? 0).toBe(
        draft.pages.filter(({ level }) => level === 1).length,
      );
    }),
    RUNS,
  );
});

test("a bundled persona comes back in both languages", async () => {
  for (const { definition, pages } of await readPersonas("personas")) {
    const { slug, lines, ...rest } = definition;
    const draft = { definition: rest, pages };
    expect(read(toCard(draft, noExtras(), "v2", "pt")).draft).toEqual(draft);
  }
});

test("what another program changes in the card's own fields holds", () => {
  const level = (number) => ({ level: number, importance: 1, type: "personal" });
  const draft = edited(blankDraft("Mira"), { definition: {}, pages: [level(1), level(1), level(2)] });
  const written = json(toCard(draft, noExtras(), "v3", "en"));
  const [, kept] = written.data.character_book.entries;
  written.data.description = "Rewritten";
  written.data.character_book.entries = [
    { id: 7, keys: ["fog"], content: "Added" },
    { ...kept, content: "Changed" },
  ];
  const { definition, pages } = read(written).draft;
  expect(definition.identity.pt).toBe("Rewritten");
  expect(pages.map(({ level, text }) => `${level} ${text.en}`)).toEqual(["1 Changed", "2 New", "1 Added"]);
});
