import { isObject, type JsonObject } from "../extras.ts";
import { MAX_PAGES } from "../limits.ts";
import type { Refuse } from "../refusal.ts";
import type { LoreSettings } from "../schema.ts";
import {
  readCount,
  readFlag,
  readNumber,
  readObject,
  readText,
  readWords,
  withKnownNames,
  without,
  withoutUndefined,
} from "./fields.ts";

/** What the specification requires is there and of the right kind. All else is as the file had it. */
export type Entry = JsonObject & { keys: string[]; content: string; extensions: JsonObject };

export type Book = JsonObject & { entries: Entry[] };

const DEFAULT_ORDER = 100;
const BOOK_FIELDS = ["name", "entries", "extensions", "scan_depth", "token_budget", "recursive_scanning"];
const ENTRY_FIELDS = [
  ...["id", "name", "comment", "content", "keys", "secondary_keys", "selective", "enabled", "constant"],
  ...["insertion_order", "priority", "position", "case_sensitive", "extensions"],
];
const WORLD_FIELDS = ["uid", "key", "keysecondary", "disable", "order"];

/** SillyTavern's names in world info, and those that it gives the same things in an entry's `extensions`. */
const WORLD_EXTENSIONS = new Map([
  ["caseSensitive", "case_sensitive"],
  ["matchWholeWords", "match_whole_words"],
  ["scanDepth", "scan_depth"],
  ["excludeRecursion", "exclude_recursion"],
  ["preventRecursion", "prevent_recursion"],
  ["delayUntilRecursion", "delay_until_recursion"],
  ["displayIndex", "display_index"],
  ["groupOverride", "group_override"],
  ["groupWeight", "group_weight"],
  ["useGroupScoring", "use_group_scoring"],
  ["automationId", "automation_id"],
]);

/** What a card's entry has no field for goes under `extensions`, as it does when SillyTavern embeds a book. */
function fromWorldInfo(world: JsonObject, extensions: JsonObject): JsonObject {
  const { uid, key, keysecondary, disable, order, comment, content, constant, selective } = world;
  const rest = without(world, [...WORLD_FIELDS, "comment", "content", "constant", "selective", "extensions"]);
  const moved = Object.entries(rest).map(([name, value]) => [WORLD_EXTENSIONS.get(name) ?? name, value]);
  return withoutUndefined({
    id: uid,
    keys: key,
    secondary_keys: keysecondary,
    comment,
    content,
    constant,
    selective,
    enabled: !readFlag(disable),
    insertion_order: order,
    position: readNumber(world.position) ? "after_char" : "before_char",
    extensions: { ...extensions, ...Object.fromEntries(moved) },
  });
}

export function readEntry(value: unknown, where: string, refuse: Refuse): Entry {
  if (!isObject(value)) throw refuse("wrongType", where);
  const given = withKnownNames(value, [...ENTRY_FIELDS, ...WORLD_FIELDS, ...WORLD_EXTENSIONS.keys()]);
  const extensions = readObject(given.extensions, `${where}.extensions`, refuse);
  const isWorldInfo = !("keys" in given) && ("key" in given || "uid" in given);
  const entry = isWorldInfo ? fromWorldInfo(given, extensions) : { ...given, extensions };
  const { keys, secondary_keys, content, enabled, disable, insertion_order, order }: JsonObject = entry;
  return {
    ...entry,
    keys: readWords(keys, `${where}.keys`, refuse),
    ...(secondary_keys !== undefined && {
      secondary_keys: readWords(secondary_keys, `${where}.secondary_keys`, refuse),
    }),
    content: readText(content, `${where}.content`, refuse),
    enabled: readFlag(enabled) ?? !readFlag(disable),
    insertion_order: readNumber(insertion_order) ?? readNumber(order) ?? DEFAULT_ORDER,
    extensions: entry.extensions as JsonObject,
  };
}

/** A card's book or SillyTavern's world info, in the form of the first. */
export function readBook(value: unknown, where: string, refuse: Refuse): Book {
  const book = withKnownNames(readObject(value, where, refuse), BOOK_FIELDS);
  const listed = Array.isArray(book.entries)
    ? book.entries
    : Object.values(readObject(book.entries, `${where}.entries`, refuse));
  if (listed.length > MAX_PAGES) throw refuse("tooManyEntries", MAX_PAGES);
  return {
    ...book,
    extensions: readObject(book.extensions, `${where}.extensions`, refuse),
    entries: listed.flatMap((entry, at) =>
      entry === null ? [] : readEntry(entry, `${where}.entries[${at}]`, refuse),
    ),
  };
}

export function settingsOf(book: JsonObject): LoreSettings {
  return withoutUndefined({
    scanDepth: readCount(book.scan_depth),
    tokenBudget: readCount(book.token_budget) || undefined,
    recursive: readFlag(book.recursive_scanning),
  });
}

/** Only what has changed is written, so that the rest keeps its spelling. */
export function withSettings(book: JsonObject, settings: LoreSettings): JsonObject {
  const was = settingsOf(book);
  return withoutUndefined({
    ...book,
    ...(was.scanDepth !== settings.scanDepth && { scan_depth: settings.scanDepth }),
    ...(was.tokenBudget !== settings.tokenBudget && { token_budget: settings.tokenBudget }),
    ...(was.recursive !== settings.recursive && { recursive_scanning: settings.recursive }),
  });
}
