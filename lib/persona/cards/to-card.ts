import { isDeepStrictEqual } from "node:util";
import type { Locale, Localized } from "../../i18n/locale.ts";
import type { Draft } from "../draft.ts";
import { type Extras, isObject, type JsonObject, objectOr } from "../extras.ts";
import { type Entry, withSettings } from "./book.ts";
import { TEXT_FIELDS, type TextName } from "./card.ts";
import { entryOf } from "./entry.ts";
import { without, withoutUndefined } from "./fields.ts";
import { COPIES, IS_COPY } from "./from-card.ts";
import { LAYERS_KEY, LAYERS_VERSION, type Layers, otherThan, translated } from "./layers.ts";

export type Spec = "v2" | "v3";

export type WrittenCard = JsonObject & { data: JsonObject };

type Writing = Draft & { extras: Extras; spec: Spec; language: Locale };

const TEXT_NAMES = Object.keys(TEXT_FIELDS) as TextName[];

const differs = ({ en, pt }: Localized<unknown>): boolean => !isDeepStrictEqual(en, pt);

/** The layers find an entry by its id, so each in the book has one of its own. */
function withIds(entries: Entry[]): Entry[] {
  const given = new Set(entries.map(({ id }) => id));
  const used = new Set<unknown>();
  let next = 0;
  return entries.map((entry) => {
    const isUsable = ["number", "string"].includes(typeof entry.id) && !used.has(entry.id);
    used.add(entry.id);
    if (isUsable) return entry;
    while (given.has(next)) next++;
    return { ...entry, id: next++ };
  });
}

function writePages({ pages, extras, spec, language }: Writing): {
  entries: Entry[];
  layered: Layers["pages"];
} {
  const remainders = new Map(Object.entries(extras.entries));
  const written = pages.map((page) => ({ page, entry: entryOf(page, language, remainders.get(page.id)) }));
  const open = written.filter(({ page }) => page.level === 1);
  const entries = withIds(open.map(({ entry }) => (spec === "v3" ? { use_regex: false, ...entry } : entry)));
  const entryIds = new Map(open.map(({ page }, at) => [page, entries[at]?.id as number | string]));
  const other = otherThan(language);
  const layered = written.map(({ page, entry }) => {
    const { id, level, type, importance, subject, related, text, tags, lore } = page;
    return {
      ...{ id, level, type, importance, subject, related, isLore: lore !== undefined },
      ...(level === 1 ? { entryId: entryIds.get(page) } : { entry }),
      ...((differs(text) || differs(tags)) && { translation: { text: text[other], tags: tags[other] } }),
    };
  });
  return { entries, layered };
}

function writeLayers({ definition, language }: Writing, pages: Layers["pages"]): Layers {
  const other = otherThan(language);
  const greetings = definition.alternateGreetings ?? [];
  const translations = TEXT_NAMES.flatMap((name) => {
    const text = definition[name];
    return text && differs(text) ? [[name, text[other]]] : [];
  });
  return {
    version: LAYERS_VERSION,
    language,
    definition: without(definition, [...TEXT_NAMES, "name", "creator", "alternateGreetings", "lore"]),
    translations: Object.fromEntries(translations),
    ...(greetings.some(differs) && { alternateGreetings: greetings.map((text) => text[other]) }),
    pages,
  };
}

function writeData(writing: Writing): JsonObject {
  const { definition, extras, spec, language } = writing;
  const kept = objectOr(extras.card.data);
  const { entries, layered } = writePages(writing);
  const book = withSettings(objectOr(kept.character_book), definition.lore ?? {});
  const hasBook = entries.length > 0 || Object.keys(book).length > 0;
  const notes = kept.creator_notes_multilingual;
  // Such notes serve both languages here, and go back to where they were.
  const isOnlyInPortuguese =
    kept.creator_notes === "" &&
    language === "en" &&
    isDeepStrictEqual(definition.creatorNotes, translated("en", objectOr(notes).pt));
  const hasNickname = kept.nickname || (spec === "v3" && definition.nickname);
  return withoutUndefined({
    name: definition.name,
    ...Object.fromEntries(TEXT_NAMES.map((name) => [TEXT_FIELDS[name], definition[name]?.[language] ?? ""])),
    alternate_greetings: (definition.alternateGreetings ?? []).map((text) => text[language]),
    creator: definition.creator ?? "",
    character_version: "",
    tags: [],
    ...kept,
    creator_notes: isOnlyInPortuguese ? "" : (definition.creatorNotes?.[language] ?? ""),
    ...(spec === "v3" && { group_only_greetings: kept.group_only_greetings ?? [] }),
    ...((hasNickname || (definition.nickname && "nickname" in kept)) && {
      nickname: definition.nickname ?? "",
    }),
    ...(isObject(notes) && notes.pt
      ? { creator_notes_multilingual: { ...notes, pt: definition.creatorNotes?.pt ?? "" } }
      : {}),
    character_book: hasBook ? { extensions: {}, ...book, entries } : undefined,
    extensions: { ...objectOr(kept.extensions), [LAYERS_KEY]: writeLayers(writing, layered) },
  });
}

/** The persona over the card that she came from, if any. One written in both languages is given in `locale`. */
export function toCard(draft: Draft, extras: Extras, spec: Spec, locale: Locale): WrittenCard {
  const language = differs(draft.definition.identity) ? locale : "en";
  const data = writeData({ ...draft, extras, spec, language });
  const top = without(extras.card, ["spec", "spec_version", "data"]);
  const copies = [...COPIES]
    .filter(([name]) => top[name] === IS_COPY)
    .map(([name, field]) => [name, data[field]]);
  return {
    spec: `chara_card_${spec}`,
    spec_version: spec === "v3" ? "3.0" : "2.0",
    ...top,
    ...Object.fromEntries(copies),
    data,
  };
}
