import { type Kysely, sql } from "kysely";
import type { Db } from "../../db/tables.ts";
import { type Sealable, unsealJson, unsealText } from "../../messages/sealed-text.ts";
import type { Vault } from "../../vault/vault.ts";

export type Row = Record<string, unknown>;

/** Whose rows: a user's, or a conversation's as far as its log had got when the export began. */
export type Scope = { id: string; vault: Vault; conversation?: Sealable & { lastSeq: number } };

/** A description alone stands for the column of the same name. */
export type Field = string | { about: string; column: string; read(row: Row, scope: Scope): unknown };

/** One table in the export. Every column of it is in `fields` or in `leftOut`, which a test checks. */
export type Dataset = {
  file: string;
  table: string;
  about: string;
  /** The column that holds the scope's id. */
  owner: string;
  /** The column that holds the conversation's id, where the scope is a member of a room. */
  within?: string;
  /** Columns that put the scope's rows in order, with no two alike. */
  order: string[];
  /** The column that places a row in the log: a number, or a message's id. */
  place?: "seq" | "lastSeq" | "messageId";
  /** In place of the query, where the rows are not simply those of one owner. */
  rows?(db: Db, id: string): Promise<Row[]>;
  fields: Record<string, Field>;
  /** With the reason for each. */
  leftOut?: Record<string, string>;
};

export const PAGE_ROWS = 500;

export function computed(about: string, column: string, compute: (value: unknown) => unknown): Field {
  return { about, column, read: (row) => compute(row[column]) };
}

type Opener = (about: string, column: string, idColumn: string, suffix?: string) => Field;

function opened(unseal: typeof unsealText | typeof unsealJson): Opener {
  /** A sealed value is bound to the id in `idColumn`, followed by `suffix`. */
  return (about: string, column: string, idColumn: string, suffix = ""): Field => ({
    about,
    column,
    read(row, { conversation }) {
      const sealed = row[column] as Uint8Array | null;
      return sealed && conversation ? unseal(conversation, `${row[idColumn]}${suffix}`, sealed) : null;
    },
  });
}

export const sealedText = opened(unsealText);
export const sealedJson = opened(unsealJson);

function readPage(db: Db, dataset: Dataset, scope: Scope, after: Row | undefined): Promise<Row[]> {
  const { table, owner, within, order, place } = dataset;
  const lastSeq = scope.conversation?.lastSeq;
  const key = order.map((column) => sql.ref(column));
  let query = (db as unknown as Kysely<Record<string, Row>>)
    .selectFrom(`${table} as held`)
    .selectAll()
    .where(owner, "=", scope.id)
    .orderBy(sql.join(key))
    .limit(PAGE_ROWS);
  if (within) query = query.where(within, "=", scope.conversation?.id);
  if (after)
    query = query.where(
      sql<boolean>`(${sql.join(key)}) > (${sql.join(order.map((column) => after[column]))})`,
    );
  // The chat may go on meanwhile, and nothing may name a message that the export does not have.
  if (place === "messageId")
    query = query.where(sql<boolean>`(select seq from perto.messages
      where conversation_id = held.conversation_id and id = held.message_id) <= ${lastSeq}`);
  else if (place) query = query.where(place, "<=", lastSeq);
  return query.execute();
}

/** Unsealed, with no more than a page of them held at once. */
export async function* readDataset(db: Db, dataset: Dataset, scope: Scope): AsyncGenerator<Row> {
  const fields = Object.entries(dataset.fields);
  let page: Row[] = [];
  do {
    page = await (dataset.rows?.(db, scope.id) ?? readPage(db, dataset, scope, page.at(-1)));
    for (const row of page)
      yield Object.fromEntries(
        fields.map(([name, field]) => [name, typeof field === "string" ? row[name] : field.read(row, scope)]),
      );
  } while (!dataset.rows && page.length === PAGE_ROWS);
}
