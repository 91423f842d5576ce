import { CATALOGS } from "../../i18n/catalog.ts";
import type { Locale } from "../../i18n/locale.ts";
import { type Editor, lockAsAuthor } from "../access.ts";
import { createPersona, draftOf, readAsAuthor, type Workshop } from "../authoring.ts";
import { toAvatar } from "../avatar.ts";
import { checkDraft } from "../check.ts";
import { blankDraft, type Draft } from "../draft.ts";
import { type Extras, type JsonObject, noExtras, objectOr } from "../extras.ts";
import { MAX_PAGES } from "../limits.ts";
import { compilePattern, isPattern } from "../patterns.ts";
import { fillIn, refusalsIn } from "../refusal.ts";
import { extrasOf, rewritePersona } from "../save.ts";
import type { Page } from "../schema.ts";
import { type Book, settingsOf } from "./book.ts";
import { type Card, readCard, readLorebook } from "./card.ts";
import { pageOf, remainderOf } from "./entry.ts";
import { textOr, without } from "./fields.ts";
import { fromCard } from "./from-card.ts";
import { type Reporting, unpack } from "./unpack.ts";

/** `pages` is how many she now has, and `warnings` are in the user's language. */
export type ImportedCard = { slug: string; name: string; pages: number; warnings: string[] };

const MAX_PATTERNS_TRIED = 200;
const MAX_PATTERNS_NAMED = 5;

function reportingIn(locale: Locale): Reporting & { warnings: string[] } {
  const warnings: string[] = [];
  return {
    warnings,
    refuse: refusalsIn(locale),
    warn: ({ kind, what = "" }) => warnings.push(fillIn(CATALOGS[locale].cardWarnings[kind], what)),
  };
}

function warnOfPatterns(pages: Page[], { warn }: Reporting): void {
  const patterns = new Set(
    pages.flatMap(({ tags, lore }) => (lore ? [...tags.en, ...lore.secondaryKeys] : [])).filter(isPattern),
  );
  const broken = [...patterns].slice(0, MAX_PATTERNS_TRIED).filter((key) => !compilePattern(key));
  for (const what of broken.slice(0, MAX_PATTERNS_NAMED)) warn({ kind: "pattern", what });
}

/** The PNG itself, or a main icon that the JSON carries. No address is ever fetched. */
async function avatarOfCard({ data }: Card, png: Buffer | null, { warn }: Reporting): Promise<Buffer | null> {
  const assets = (Array.isArray(data.assets) ? data.assets : []).map(objectOr);
  const elsewhere = assets.filter(({ uri }) => !/^(?:ccdefault|data):/i.test(textOr(uri)));
  if (elsewhere.length > 0) warn({ kind: "assets", what: elsewhere.length });
  const main = assets.find(({ type, name }) => type === "icon" && name === "main");
  const [header] = /^data:image\/[\w+.-]+;base64,/i.exec(textOr(main?.uri)) ?? [];
  const picture = png ?? (header && Buffer.from(textOr(main?.uri).slice(header.length), "base64"));
  const avatar = picture ? await toAvatar(picture) : null;
  if (picture && !avatar) warn({ kind: "picture" });
  return avatar;
}

function nameOf({ data }: Card, locale: Locale, { warn }: Reporting): string {
  if (data.name.trim()) return data.name;
  const name =
    (typeof data.nickname === "string" && data.nickname.trim()) || CATALOGS[locale].personaDefaults.name;
  warn({ kind: "noName", what: name });
  return name;
}

/** Makes a private persona of a card, whole or not at all. The same card twice makes two. */
export async function importCard(
  workshop: Workshop,
  editor: Editor,
  file: Uint8Array,
): Promise<ImportedCard> {
  const reporting = reportingIn(editor.locale);
  const { json, picture } = unpack(file, reporting);
  const card = readCard(json, reporting);
  const { draft, extras } = fromCard(card, nameOf(card, editor.locale, reporting), reporting.refuse);
  const avatar = await avatarOfCard(card, picture, reporting);
  const { slug, name } = await createPersona(workshop, editor, draft, { extras, avatar });
  const { pages } = (await readAsAuthor(workshop, editor, slug)).draft;
  warnOfPatterns(pages, reporting);
  return { slug, name, pages: pages.length, warnings: reporting.warnings };
}

/** What she already has, pages and settings alike, stays as it is. */
function withBook(
  { definition, pages }: Draft,
  extras: Extras,
  book: Book,
): { draft: Draft; extras: Extras; added: Page[] } {
  const known = new Set(pages.map(({ tags, text }) => JSON.stringify([tags.en, text.en])));
  const taken = new Set(pages.map(({ id }) => id));
  const fresh = book.entries
    .filter(({ keys, content }) => !known.has(JSON.stringify([keys, content])))
    .map((entry): [Page, JsonObject] => [pageOf(entry, taken), remainderOf(entry)]);
  const added = fresh.map(([page]) => page);
  const lore = { ...settingsOf(book), ...definition.lore };
  const subjects = { ...blankDraft("").definition.subjects, ...definition.subjects };
  const data = objectOr(extras.card.data);
  const own = objectOr(data.character_book);
  const extensions = { ...objectOr(book.extensions), ...objectOr(own.extensions) };
  // SillyTavern keeps a second copy of the entries in `originalData`, which would outlive any lock or edit.
  const merged = { ...without(book, ["entries", "originalData"]), ...own, extensions };
  return {
    added,
    draft: {
      definition: { ...definition, subjects, ...(Object.keys(lore).length > 0 && { lore }) },
      pages: [...pages, ...added],
    },
    extras: {
      card: { ...extras.card, data: { ...data, character_book: merged } },
      entries: {
        ...extras.entries,
        ...Object.fromEntries(fresh.map(([{ id }, remainder]) => [id, remainder])),
      },
    },
  };
}

/** Adds a lorebook's entries to one of the editor's personas, as pages of her first level. */
export async function importLorebook(
  { db, clock, analysers }: Workshop,
  editor: Editor,
  slug: string,
  file: Uint8Array,
): Promise<ImportedCard> {
  const reporting = reportingIn(editor.locale);
  const { refuse, warn, warnings } = reporting;
  const book = readLorebook(unpack(file, reporting).json, reporting);
  return db.transaction().execute(async (trx) => {
    const persona = await lockAsAuthor(trx, editor, slug);
    const { added, extras, ...next } = withBook(
      await draftOf(trx, persona),
      (await extrasOf(trx, persona.id)) ?? noExtras(),
      book,
    );
    if (next.draft.pages.length > MAX_PAGES) throw refuse("tooManyEntries", MAX_PAGES);
    const draft = checkDraft(next.draft, analysers, refuse);
    await rewritePersona(trx, persona.id, { authorId: editor.id, draft, extras, now: clock.now(), refuse });
    if (added.length < book.entries.length)
      warn({ kind: "alreadyThere", what: book.entries.length - added.length });
    warnOfPatterns(added, reporting);
    return { slug: persona.slug, name: persona.name, pages: draft.pages.length, warnings };
  });
}
