import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Locale } from "../../i18n/locale.ts";
import { LORE_SUBJECT } from "../draft.ts";
import { type JsonObject, objectOr } from "../extras.ts";
import { MAX_LABEL_LENGTH } from "../limits.ts";
import { LORE_LOGICS, type Lore, type Page } from "../schema.ts";
import type { Entry } from "./book.ts";
import { readCount, readFlag, readNumber, textOr, without, withoutUndefined } from "./fields.ts";

// A lorebook's entry is a page, whose tags are its keys.

const BARE_ENTRY = { enabled: true, insertion_order: 100, extensions: {} };

function titleOf({ comment, name }: JsonObject): string | undefined {
  return [comment, name].find((each): each is string => typeof each === "string" && each !== "");
}

function loreOf(entry: JsonObject): Lore {
  const extensions = objectOr(entry.extensions);
  // Chub writes some of SillyTavern's fields on the entry itself.
  const either = (name: string): unknown => extensions[name] ?? entry[name];
  const place = readNumber(either("position"));
  const isAfter = place === undefined ? textOr(entry.position).toLowerCase() === "after_char" : place > 0;
  const probability =
    readFlag(either("useProbability")) === false ? 100 : (readNumber(either("probability")) ?? 100);
  return withoutUndefined({
    enabled: entry.enabled !== false,
    constant: readFlag(entry.constant) ?? false,
    secondaryKeys: (entry.secondary_keys as string[] | undefined) ?? [],
    selective: readFlag(entry.selective) ?? false,
    logic: LORE_LOGICS[readNumber(either("selectiveLogic")) ?? 0] ?? "any",
    caseSensitive: readFlag(either("case_sensitive")) ?? false,
    wholeWords: readFlag(either("match_whole_words")) ?? true,
    scanDepth: readCount(either("scan_depth")),
    probability: Math.min(100, Math.max(0, probability)),
    order: Number(entry.insertion_order),
    priority: readNumber(entry.priority),
    position: isAfter ? "after" : "before",
    excludeRecursion: readFlag(either("exclude_recursion")) ?? false,
    preventRecursion: readFlag(either("prevent_recursion")) ?? false,
  });
}

/** Open from the first level. Its id is none of those `taken`, which it joins. */
export function pageOf(entry: Entry, taken: Set<string>): Page {
  const stem = `lore-${hash("sha256", JSON.stringify([entry.keys, entry.content])).slice(0, 8)}`;
  let id = stem;
  for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
  taken.add(id);
  return withoutUndefined({
    id,
    level: 1,
    type: "experiential",
    importance: 0.5,
    subject: LORE_SUBJECT,
    tags: { en: entry.keys, pt: entry.keys },
    related: [],
    text: { en: entry.content, pt: entry.content },
    title: titleOf(entry)?.slice(0, MAX_LABEL_LENGTH),
    lore: loreOf(entry),
  });
}

/** What is kept of an entry beside its page. */
export const remainderOf = (entry: Entry): JsonObject => without(entry, ["keys", "content"]);

/** Where each setting is written: on the entry, and in its `extensions`. */
const WRITERS: { [Name in keyof Lore]-?: (lore: Lore) => [JsonObject, JsonObject?] } = {
  enabled: ({ enabled }) => [{ enabled }],
  constant: ({ constant }) => [{ constant }],
  secondaryKeys: ({ secondaryKeys }) => [{ secondary_keys: secondaryKeys }],
  selective: ({ selective }) => [{ selective }],
  logic: ({ logic }) => [{}, { selectiveLogic: LORE_LOGICS.indexOf(logic) }],
  caseSensitive: ({ caseSensitive }) => [
    { case_sensitive: caseSensitive },
    { case_sensitive: caseSensitive },
  ],
  wholeWords: ({ wholeWords }) => [{}, { match_whole_words: wholeWords }],
  scanDepth: ({ scanDepth }) => [{ scan_depth: undefined }, { scan_depth: scanDepth ?? null }],
  probability: ({ probability }) => [{}, { probability, useProbability: true }],
  order: ({ order }) => [{ insertion_order: order }],
  priority: ({ priority }) => [{ priority }],
  position: ({ position }) => [{ position: `${position}_char` }, { position: position === "after" ? 1 : 0 }],
  excludeRecursion: ({ excludeRecursion }) => [{}, { exclude_recursion: excludeRecursion }],
  preventRecursion: ({ preventRecursion }) => [{}, { prevent_recursion: preventRecursion }],
};

/** The page over the entry that it came from. Only what has changed is written, so the rest keeps its spelling. */
export function entryOf(page: Page, language: Locale, remainder: JsonObject = BARE_ENTRY): Entry {
  const entry = { ...remainder };
  const extensions = { ...objectOr(remainder.extensions) };
  const was = loreOf(remainder);
  const lore = page.lore ?? was;
  for (const name of Object.keys(WRITERS) as (keyof Lore)[]) {
    if (isDeepStrictEqual(was[name], lore[name])) continue;
    const [own, extended] = WRITERS[name](lore);
    Object.assign(entry, own);
    Object.assign(extensions, extended);
  }
  if (titleOf(remainder)?.slice(0, MAX_LABEL_LENGTH) !== page.title) {
    entry.comment = page.title ?? "";
    if (!page.title || titleOf(remainder) === remainder.name) entry.name &&= entry.comment;
  }
  return withoutUndefined({ ...entry, keys: page.tags[language], content: page.text[language], extensions });
}
