import { LRUCache } from "lru-cache";
import type { Db } from "../db/tables.ts";
import { LOCALES, type Locale } from "../i18n/locale.ts";
import { terms } from "../i18n/words.ts";
import type { Embedder } from "../models/embedder.ts";
import type { Persona } from "../persona/schema.ts";
import { type LockedPage, lockedPages, type OpenPage, openPages } from "../persona/store.ts";
import { type Cue, matchWords } from "./cue.ts";
import { type Shelf, shelve } from "./disclosure/shelf.ts";
import { Lorebook } from "./lore/lorebook.ts";
import { PageVectors } from "./page-vectors.ts";
import { passagesOf, savePageVectors } from "./vectors.ts";
import { WordIndex } from "./word-index.ts";

export type RankedPage = { page: OpenPage; score: number };

type Indexed = {
  pages: OpenPage[];
  words: WordIndex;
  lorebook: Lorebook;
  locked: LockedPage[];
  shelves: Partial<Record<Locale, Shelf>>;
};

// Tags are the words that an author expects people to use, so each counts as several in the text.
const TAG_REPEATS = 3;
const WORD_WEIGHT = 0.3;
const MAX_WORD_SCORE = 1.5;
const IMPORTANCE_WEIGHT = 0.05;
const MAX_CACHED_CHARACTERS = 50_000_000;
const MAX_VECTORS = 64;

/** Lore goes by its keys alone, and a book of it can be very long. */
const searchedText = ({ lore, text }: OpenPage): OpenPage["text"] => (lore ? { en: "", pt: "" } : text);

function termsOf(page: OpenPage): string[] {
  return LOCALES.flatMap((locale) => {
    // Once each, however many tags share a word.
    const tags = [...new Set(terms(page.tags[locale].join(" "), locale))];
    return [
      ...tags.flatMap((tag) => Array<string>(TAG_REPEATS).fill(tag)),
      ...terms(searchedText(page)[locale], locale),
    ];
  });
}

/** The persona's own life, as far as a level opens it. A page that is `told` stays open if the level drops. */
export class PageMemory {
  readonly #db: Db;
  readonly #vectors: PageVectors;
  readonly #indexes = new LRUCache<string, Indexed>({
    max: 100,
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ pages }) => pages.reduce((sum, { text }) => sum + text.en.length + text.pt.length, 1),
  });

  constructor(db: Db) {
    this.#db = db;
    this.#vectors = new PageVectors(db);
  }

  /** All the open pages, best first. A score is about a cosine: 0.5 and up touches the subject. */
  async search(persona: Persona, level: number, cue: Cue, told: string[] = []): Promise<RankedPage[]> {
    const { pages, words } = await this.#index(persona, level, told);
    const ids = pages.flatMap(({ id, lore }) => (lore ? [] : id));
    const cosines = cue.embedding && (await this.#vectors.cosines(persona, ids, cue.embedding));
    const wordScores = matchWords(words, cue);
    // A long message can match many times over, which would drown out the meaning.
    const scale = MAX_WORD_SCORE / Math.max(MAX_WORD_SCORE, ...wordScores.values());
    return pages
      .map((page, position) => {
        const byWords = scale * (wordScores.get(position) ?? 0);
        // With no vector, the words stand in for the meaning too.
        const byMeaning = cosines?.get(page.id) ?? WORD_WEIGHT * byWords;
        return { page, score: byMeaning + WORD_WEIGHT * byWords + IMPORTANCE_WEIGHT * page.importance };
      })
      .sort((a, b) => b.score - a.score);
  }

  async shelf(persona: Persona, level: number, language: Locale, told: string[]): Promise<Shelf> {
    const { pages, locked, shelves } = await this.#index(persona, level, told);
    shelves[language] ??= shelve(
      pages.map((page) => ({ ...page, text: searchedText(page) })),
      locked,
      persona.identity[language],
      language,
    );
    return shelves[language];
  }

  /** Having been told does not keep lore open, since it would be in prompts unasked. */
  async lorebook(persona: Persona, level: number): Promise<Lorebook> {
    return (await this.#load(persona, level, [])).lorebook;
  }

  /** Nearly always the level's own index, which everyone at that level shares. */
  async #index(persona: Persona, level: number, told: string[]): Promise<Indexed> {
    const shared = await this.#load(persona, level, []);
    const above = new Set(told).difference(new Set(shared.pages.map(({ id }) => id)));
    return above.size === 0 ? shared : this.#load(persona, level, [...above].sort());
  }

  async #load(persona: Persona, level: number, above: string[]): Promise<Indexed> {
    const key = [persona.id, persona.revision, level, ...above].join("/");
    const cached = this.#indexes.get(key);
    if (cached) return cached;
    const [pages, locked] = await Promise.all([
      openPages(this.#db, persona.id, level, above),
      lockedPages(this.#db, persona.id, level, above),
    ]);
    const index: Indexed = {
      pages,
      words: new WordIndex(),
      lorebook: new Lorebook(pages),
      locked,
      shelves: {},
    };
    for (const page of index.pages) index.words.add(termsOf(page));
    this.#indexes.set(key, index);
    return index;
  }
}

/** Pages that lack vectors, up to the highest level that anyone has reached: an embedder is a model too. */
export function pagesToEmbed(
  db: Db,
  embedder: string,
): Promise<(Pick<OpenPage, "id" | "text" | "tags"> & { personaId: string })[]> {
  return db
    .selectFrom("pages")
    .select(["personaId", "id", "text", "tags"])
    .where("lore", "is", null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("pageVectors")
            .select("passage")
            .whereRef("pageVectors.personaId", "=", "pages.personaId")
            .whereRef("pageVectors.pageId", "=", "pages.id")
            .where("embedder", "=", embedder),
        ),
      ),
    )
    .where((eb) =>
      eb.or([
        eb("pages.level", "=", 1),
        eb.exists(
          eb
            .selectFrom("relationships")
            .innerJoin("conversations", "conversations.id", "relationships.conversationId")
            .select("relationships.level")
            .whereRef("conversations.personaId", "=", "pages.personaId")
            .whereRef("relationships.level", ">=", "pages.level"),
        ),
      ]),
    )
    .orderBy("pages.level")
    .execute();
}

export async function embedOpenPages(db: Db, embedder: Embedder, signal: AbortSignal): Promise<void> {
  if (embedder.name === null || !embedder.isLoaded) return;
  for (const page of await pagesToEmbed(db, embedder.name)) {
    if (signal.aborted) return;
    const texts = LOCALES.flatMap((locale) => [
      page.tags[locale].join(", "),
      ...passagesOf(page.text[locale]),
    ]);
    // A page needs some vector to count as done, even while its author has left it blank.
    const wanted = [...new Set(texts.filter((text) => text.trim()))].slice(0, MAX_VECTORS);
    const embeddings = await embedder.embed(wanted.length > 0 ? wanted : [page.id]);
    await savePageVectors(db, page.personaId, page.id, embeddings);
  }
}
