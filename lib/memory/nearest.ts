import { setImmediate as letOthersRun } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import type { Sealable } from "../messages/sealed-text.ts";
import type { Embedding } from "../models/embedder.ts";
import { rotate } from "../vault/rotation.ts";
import { Signs } from "./signs.ts";
import { similarityTo } from "./vectors.ts";

/** The nearest by id, each with its nearest passage, and the mean cosine of all that there are. */
export type Nearest = { hits: Map<string, { cosine: number; passage: number }>; mean: number };

export const NOTHING_NEAR: Nearest = { hits: new Map(), mean: 0 };

/** `rest` comes between batches, and gives false to leave the rest for later. */
export type Pace = { batch: number; rest(): Promise<boolean> };

export const AT_ONCE: Pace = { batch: 500, rest: () => letOthersRun(true) };

const SOURCES = {
  messages: { table: sql`perto.message_vectors`, id: sql`message_id`, passage: sql`passage` },
  claims: { table: sql`perto.claim_vectors`, id: sql`claim_id`, passage: sql`0` },
};

// Up to this many whose signs are unread are simply compared as well, which spares a query.
const MAX_UNREAD = 24;
// Whole numbers are the cheapest for Postgres to write.
const PRECISION = 100_000;

/** `unread` has the place of each id whose signs are not here yet, and `signs` is by the vectors' size in bytes. */
type Known = { embedder: string; unread: Map<string, number>; signs: Map<number, Signs> };

/**
 * Finds the nearest of one conversation's vectors in a time that barely grows with their number: their signs,
 * kept here, pick a shortlist, and pgvector works out the cosines of those alone. A vector must never change
 * or go while this is in use. It may come late.
 */
export class NearestFinder {
  readonly #source: (typeof SOURCES)[keyof typeof SOURCES];
  readonly #ids: string[] = [];
  #known: Known | undefined;

  constructor(source: keyof typeof SOURCES) {
    this.#source = SOURCES[source];
  }

  get signBytes(): number {
    return [...(this.#known?.signs.values() ?? [])].reduce((sum, { byteLength }) => sum + byteLength, 0);
  }

  add(id: string): void {
    this.#known?.unread.set(id, this.#ids.length);
    this.#ids.push(id);
  }

  /** About `count` of them, chosen among the first `among` that were added. */
  async find(
    db: Db,
    conversation: Sealable,
    { embedder, vector }: Embedding,
    { count, among = this.#ids.length }: { count: number; among?: number },
  ): Promise<Nearest> {
    const known = this.#knownOf(embedder);
    const mustRead = known.unread.size > MAX_UNREAD;
    if (mustRead) await this.readSigns(db, conversation.id, embedder, AT_ONCE);
    const query = rotate(conversation.key, vector);
    const signs = known.signs.get(Math.ceil(query.length / 8));
    const estimate = signs && signs.owners.length > count ? signs.estimate(query, count, among) : undefined;
    const listed = (estimate ?? signs)?.owners.map((place) => this.#ids[place] ?? "") ?? [];
    const ids = [...new Set(listed), ...(mustRead ? [] : known.unread.keys())];
    if (ids.length === 0) return NOTHING_NEAR;

    const cosine = sql`(${similarityTo(query)} * ${sql.lit(PRECISION)})::integer`;
    const columns = sql`${this.#source.passage}, ${cosine}`;
    const rows = await this.#read<[number, number | null]>(db, conversation.id, embedder, ids, columns);
    const hits: Nearest["hits"] = new Map();
    let [sum, compared] = [0, 0];
    for (const [id, passage, scaled] of rows) {
      if (scaled === null) continue;
      const cosine = scaled / PRECISION;
      sum += cosine;
      compared++;
      if (cosine > (hits.get(id)?.cosine ?? -2)) hits.set(id, { cosine, passage });
    }
    return { hits, mean: estimate?.mean ?? sum / Math.max(1, compared) };
  }

  /**
   * Reads from both ends, until neither has a vector: reflection embeds the oldest first and a turn the newest,
   * and between them may lie a whole import that is still waiting.
   */
  async readSigns(db: Db, conversationId: string, embedder: string, pace: Pace): Promise<void> {
    const { unread, signs } = this.#knownOf(embedder);
    const waiting = [...unread.keys()];
    const column = sql`encode(perto.signs(embedding), 'hex')`;
    while (waiting.length > 0) {
      const ids = [...waiting.splice(0, pace.batch), ...waiting.splice(-pace.batch)];
      const rows = await this.#read<[string | null]>(db, conversationId, embedder, ids, column);
      for (const [id, hex] of rows) {
        // Another request may have read it while this one waited.
        const place = unread.get(id);
        if (place === undefined || hex === null) continue;
        const bits = Buffer.from(hex, "hex");
        const ofItsSize = signs.get(bits.length) ?? new Signs(bits.length);
        signs.set(bits.length, ofItsSize);
        ofItsSize.add(place, bits);
      }
      for (const [id] of rows) unread.delete(id);
      if (rows.length === 0 || waiting.length === 0 || !(await pace.rest())) return;
    }
  }

  #knownOf(embedder: string): Known {
    if (this.#known?.embedder !== embedder)
      this.#known = { embedder, unread: new Map(this.#ids.map((id, at) => [id, at])), signs: new Map() };
    return this.#known;
  }

  /** As one JSON value, which PGlite hands over several times faster than as rows. */
  async #read<Columns extends unknown[]>(
    db: Db,
    conversationId: string,
    embedder: string,
    ids: string[],
    columns: RawBuilder<unknown>,
  ): Promise<[id: string, ...Columns][]> {
    const { table, id } = this.#source;
    const { rows } = await sql<{ found: [string, ...Columns][] | null }>`
      select json_agg(json_build_array(${id}, ${columns})) as found from ${table}
      where conversation_id = ${conversationId} and ${id} = ${anyOf(ids)} and embedder = ${embedder}`.execute(
      db,
    );
    return rows[0]?.found ?? [];
  }
}
