import { isDeepStrictEqual } from "node:util";
import type { Localized } from "../../i18n/locale.ts";
import { blankDraft, LORE_SUBJECT } from "../draft.ts";
import { type Extras, type JsonObject, objectOr } from "../extras.ts";
import { MAX_PAGES } from "../limits.ts";
import type { Refuse } from "../refusal.ts";
import type { Page } from "../schema.ts";
import { type Entry, readEntry, settingsOf } from "./book.ts";
import { type Card, OLD_NAMES, TEXT_FIELDS } from "./card.ts";
import { pageOf, remainderOf } from "./entry.ts";
import { without, withoutUndefined } from "./fields.ts";
import { LAYERS_KEY, type Layers, readLayers, translated } from "./layers.ts";

const MAX_TAGLINE_LENGTH = 100;
const ALWAYS_THERE = ["identity", "voice", "greeting"];

/** The fields of `data` that an export writes from the persona. */
const WRITTEN = ["name", "creator", "alternate_greetings", ...Object.values(TEXT_FIELDS)];

/** The top level's copies of those, each with the field that it copies. */
export const COPIES = new Map([
  ...WRITTEN.map((name): [string, string] => [name, name]),
  ...Object.entries(OLD_NAMES).map(([name, old]): [string, string] => [old, name]),
]);

/** Is kept in place of one that agreed with its field, so that it follows edits. Any other stays as it was. */
export const IS_COPY = true;

/** The first line of the creator's notes, if it is short and plain. */
function taglineOf(notes: string): string {
  const [line = ""] = notes.trim().split(/[\r\n]|(?<=[.!?]) /, 1);
  return line.length <= MAX_TAGLINE_LENGTH && !/[<>{}]|https?:/.test(line) ? line : "";
}

function textsOf({ data }: Card, layers: Layers | null): Record<string, Localized> {
  const notes = layers?.language === "pt" ? undefined : objectOr(data.creator_notes_multilingual).pt;
  const translations: JsonObject = { creatorNotes: notes, ...layers?.translations };
  const texts = Object.entries(TEXT_FIELDS).flatMap(([name, field]) => {
    const translation = translations[name];
    const other = typeof translation === "string" ? translation : data[field];
    const isThere = data[field] || other || ALWAYS_THERE.includes(name);
    return isThere ? [[name, translated(layers?.language ?? "en", data[field], other)]] : [];
  });
  return Object.fromEntries(texts);
}

/** Those that the layers place, in their order, and then any that another program has added to the book. */
function pagesOf(entries: Entry[], layers: Layers | null, refuse: Refuse): [Page, Entry][] {
  const { language = "en", pages: listed = [] } = layers ?? {};
  const unplaced = new Set(entries);
  const placed = listed.flatMap(
    ({ entryId, entry: own, isLore, translation, ...placing }): [Page, Entry][] => {
      const entry = own
        ? readEntry(own, `extensions.${LAYERS_KEY}.pages.${placing.id}`, refuse)
        : unplaced.values().find(({ id }) => id === entryId);
      if (!entry) return [];
      unplaced.delete(entry);
      const { lore, ...page } = pageOf(entry, new Set());
      const text = translated(language, entry.content, translation?.text);
      const tags = translated(language, entry.keys, translation?.tags);
      return [[{ ...page, ...placing, text, tags, ...(isLore && { lore }) }, entry]];
    },
  );
  if (placed.length + unplaced.size > MAX_PAGES) throw refuse("tooManyEntries", MAX_PAGES);
  const taken = new Set(listed.map(({ id }) => id));
  return [...placed, ...[...unplaced].map((entry): [Page, Entry] => [pageOf(entry, taken), entry])];
}

function remainderOfCard({ data, ...top }: Card): JsonObject {
  const copies = [...COPIES].filter(([name, field]) => isDeepStrictEqual(top[name], data[field]));
  return {
    ...top,
    ...Object.fromEntries(copies.map(([name]) => [name, IS_COPY])),
    data: {
      ...without(data, WRITTEN),
      ...(!data.creator_notes && { creator_notes: "" }),
      extensions: without(data.extensions, [LAYERS_KEY]),
      ...(data.character_book && { character_book: without(data.character_book, ["entries"]) }),
    },
  };
}

/** The draft is yet to be checked. Its texts are as the card has them, with their macros and line ends. */
export function fromCard(card: Card, name: string, refuse: Refuse): { draft: unknown; extras: Extras } {
  const { data } = card;
  const layers = readLayers(data.extensions[LAYERS_KEY], refuse);
  const blank = blankDraft(name).definition;
  const texts = textsOf(card, layers);
  const pages = pagesOf(data.character_book?.entries ?? [], layers, refuse);
  const lore = settingsOf(data.character_book ?? {});
  // After an edit elsewhere, there is no telling which greeting a translation was of.
  const otherGreetings =
    layers?.alternateGreetings?.length === data.alternate_greetings.length ? layers.alternateGreetings : [];
  const greetings = data.alternate_greetings.map((text, at) =>
    translated(layers?.language ?? "en", text, otherGreetings[at]),
  );
  const notes = texts.creatorNotes;
  const base: JsonObject = layers?.definition ?? {
    ...blank,
    tagline: { en: taglineOf(notes?.en ?? ""), pt: taglineOf(notes?.pt ?? "") },
  };
  const needsSubject = pages.some(([page]) => page.subject === LORE_SUBJECT);
  const definition = withoutUndefined({
    ...base,
    ...texts,
    name,
    nickname: typeof data.nickname === "string" ? data.nickname || undefined : base.nickname,
    creator: data.creator || undefined,
    alternateGreetings: greetings.length > 0 ? greetings : undefined,
    lore: Object.keys(lore).length > 0 ? lore : undefined,
    subjects: { ...(needsSubject && blank.subjects), ...objectOr(base.subjects) },
  });
  const entries = Object.fromEntries(pages.map(([page, entry]) => [page.id, remainderOf(entry)]));
  return {
    draft: { definition, pages: pages.map(([page]) => page) },
    extras: { card: remainderOfCard(card), entries },
  };
}
