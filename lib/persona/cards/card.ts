import { isObject, type JsonObject } from "../extras.ts";
import { type Book, readBook } from "./book.ts";
import { readObject, readText, readTexts, readWords, textOr, withKnownNames, without } from "./fields.ts";
import type { Reporting } from "./unpack.ts";

/** A card's texts, by the persona's names for them. */
export const TEXT_FIELDS = {
  identity: "description",
  voice: "personality",
  scenario: "scenario",
  greeting: "first_mes",
  examples: "mes_example",
  creatorNotes: "creator_notes",
  style: "system_prompt",
  reminder: "post_history_instructions",
} as const;

export type TextName = keyof typeof TEXT_FIELDS;

const STRINGS = ["name", ...Object.values(TEXT_FIELDS), "creator", "character_version"] as const;

type Data = JsonObject &
  Record<(typeof STRINGS)[number], string> & {
    alternate_greetings: string[];
    tags: string[];
    extensions: JsonObject;
    character_book?: Book;
  };

/** Of any version, in the form of V2. What V2 requires is there and of the right kind, and all else is kept. */
export type Card = JsonObject & { data: Data };

/** Other names for the fields of `data`, at the top level: Pygmalion's, and an old one of SillyTavern's. */
export const OLD_NAMES: Record<string, string> = {
  name: "char_name",
  description: "char_persona",
  first_mes: "char_greeting",
  scenario: "world_scenario",
  mes_example: "example_dialogue",
  creator_notes: "creatorcomment",
};

const DATA_FIELDS = [...STRINGS, "alternate_greetings", "tags", "extensions", "character_book"];
const V3_FIELDS = ["nickname", "group_only_greetings", "creator_notes_multilingual", "assets"];
const TOP_FIELDS = ["spec", "spec_version", "data", "entries", ...DATA_FIELDS, ...Object.values(OLD_NAMES)];
const LATEST_VERSION = 3;

const specOf = ({ spec }: JsonObject): string => (typeof spec === "string" ? spec.trim().toLowerCase() : "");

const isLorebook = (top: JsonObject): boolean =>
  specOf(top).startsWith("lorebook") || (!specOf(top) && "entries" in top && !("first_mes" in top));

function topOf(json: unknown, { refuse }: Reporting): JsonObject {
  if (!isObject(json)) throw refuse("notCard");
  return withKnownNames(json, TOP_FIELDS);
}

/** `data` for V2 and V3, and nothing for the flat kinds. */
function envelopedIn(top: JsonObject, { refuse, warn }: Reporting): JsonObject | null {
  const spec = specOf(top);
  const [, version] = /^chara_card_v(\d+)$/.exec(spec) ?? [];
  if (spec && !version) throw refuse("unknownSpec", spec);
  const newest = Math.max(Number(version ?? 0), Number.parseFloat(textOr(top.spec_version)) || 0);
  if (newest > LATEST_VERSION) warn({ kind: "newerSpec", what: newest });
  if (isObject(top.data) && (spec || !("name" in top) || "name" in top.data))
    return withKnownNames(top.data, [...DATA_FIELDS, ...V3_FIELDS]);
  if (Number(version) > 1) throw refuse("noData");
  return null;
}

export function readCard(json: unknown, reporting: Reporting): Card {
  const { refuse } = reporting;
  const top = topOf(json, reporting);
  if (isLorebook(top)) throw refuse("isLorebook");
  if ("mes" in top || "chat_metadata" in top) throw refuse("isChat");
  const enveloped = envelopedIn(top, reporting);
  const given = (name: string): unknown => enveloped?.[name] ?? top[name] ?? top[OLD_NAMES[name] ?? name];

  const isCard = specOf(top)
    ? STRINGS.some((name) => given(name) !== undefined)
    : ["name", "char_name"].some((name) => name in (enveloped ?? top));
  if (!isCard) throw refuse(specOf(top) ? "noData" : "notCard");

  const book = given("character_book");
  const data = {
    ...without(enveloped ?? {}, ["character_book"]),
    ...Object.fromEntries(STRINGS.map((name) => [name, readText(given(name), name, refuse)])),
    alternate_greetings: readTexts(given("alternate_greetings"), "alternate_greetings", refuse),
    tags: readWords(given("tags"), "tags", refuse),
    extensions: readObject(given("extensions"), "extensions", refuse),
    ...(Boolean(book) && { character_book: readBook(book, "character_book", refuse) }),
  } as Data;
  // A second copy of the book would show the pages that have since been locked or deleted.
  return { ...without(top, enveloped ? ["character_book"] : DATA_FIELDS), data };
}

/** A standalone lorebook of either kind, or the one inside a card. */
export function readLorebook(json: unknown, reporting: Reporting): Book {
  const { refuse } = reporting;
  if (!isObject(json)) throw refuse("notLorebook");
  const top = topOf(json, reporting);
  const isCard = !isLorebook(top) && ["spec", "name", "char_name"].some((name) => name in top);
  const book = isCard
    ? readCard(json, reporting).data.character_book
    : readBook(specOf(top) ? top.data : top, "lorebook", refuse);
  if (!book?.entries.length) throw refuse("notLorebook");
  return book;
}
