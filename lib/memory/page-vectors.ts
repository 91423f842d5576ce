import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { Db } from "../db/tables.ts";
import type { Embedding } from "../models/embedder.ts";
import type { Persona } from "../persona/schema.ts";
import { dot } from "../signals/heads/model.ts";

// 32 MB, which is 20,000 of the encoder's vectors.
const MAX_CACHED_NUMBERS = 8_000_000;

/** A page's vectors are the same for everyone, and change only with the persona's revision, so they are kept here. */
export class PageVectors {
  readonly #db: Db;
  readonly #passages = new LRUCache<string, Float32Array[]>({
    maxSize: MAX_CACHED_NUMBERS,
    sizeCalculation: (passages) => passages.reduce((sum, { length }) => sum + length, 1),
  });

  constructor(db: Db) {
    this.#db = db;
  }

  /** The cosine to each page's nearest passage. A page that has no vectors yet is left out. */
  async cosines(persona: Persona, pageIds: string[], query: Embedding): Promise<Map<string, number>> {
    const vector = Float32Array.from(query.vector);
    const cosines = new Map<string, number>();
    for (const [id, passages] of await this.#load(persona, pageIds, query.embedder)) {
      // A server can change its model and keep the name.
      const comparable = passages.filter(({ length }) => length === vector.length);
      if (comparable.length > 0) cosines.set(id, Math.max(...comparable.map((each) => dot(each, vector))));
    }
    return cosines;
  }

  async #load(persona: Persona, pageIds: string[], embedder: string): Promise<Map<string, Float32Array[]>> {
    const keyOf = (id: string): string => `${persona.id}/${persona.revision}/${embedder}/${id}`;
    const found = new Map(pageIds.map((id) => [id, this.#passages.get(keyOf(id)) ?? []]));
    const missing = pageIds.filter((id) => found.get(id)?.length === 0);
    if (missing.length === 0) return found;

    const rows = await this.#db
      .selectFrom("pageVectors")
      .select(["pageId", "embedding"])
      .where("personaId", "=", persona.id)
      .where("embedder", "=", embedder)
      .where(sql<boolean>`page_id = any(${missing}::text[])`)
      .execute();
    for (const [id, own] of Map.groupBy(rows, ({ pageId }) => pageId)) {
      const passages = own.map(({ embedding }) => Float32Array.from(JSON.parse(embedding)));
      found.set(id, passages);
      this.#passages.set(keyOf(id), passages);
    }
    return found;
  }
}
