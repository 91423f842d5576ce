import { type RawBuilder, type SqlBool, sql } from "kysely";
import { anyOf } from "../db/any-of.ts";
import type { Db, Role } from "../db/tables.ts";
import { type Paged, placePage } from "./paging.ts";

// All that an admin learns of an account. Nothing here reads a conversation, a level or the time spent.

export const ACCOUNT_KINDS = ["all", "staff", "registered", "guests"] as const;

export type AccountQuery = { q: string; kind: (typeof ACCOUNT_KINDS)[number]; page: number };

/** Someone as staff pages name them. `email` is null for a guest, and for someone who has been erased. */
export type Named = { id: string; email: string | null; isErased: boolean };

export type Account = Named & {
  name: string;
  role: Role;
  /** The day in UTC, as YYYY-MM-DD. The time would be a glimpse of their hours. */
  signedUpOn: string;
  hasSecondFactor: boolean;
};

const KINDS = {
  all: sql<SqlBool>`true`,
  staff: sql<SqlBool>`role <> 'user'`,
  registered: sql<SqlBool>`not is_anonymous`,
  guests: sql<SqlBool>`is_anonymous`,
};

// Anything shorter is more likely a name, such as Ada or Abe.
const START_OF_ID = /^[\da-f]{8}[\da-f-]*$/i;

export function idStartsWith(column: string, text: string): RawBuilder<SqlBool> {
  return START_OF_ID.test(text)
    ? sql`starts_with(${sql.ref(column)}::text, ${text.toLowerCase()})`
    : sql`false`;
}

/** Of a row of `users`, and for `text` in NFC. A guest's address is made up, and is not searched. */
export function accountMatches(text: string): RawBuilder<SqlBool> {
  // Folded by Postgres's own tables, since a database's locale may know nothing beyond ASCII.
  const holds = (column: string): RawBuilder<SqlBool> =>
    sql`strpos(lower(normalize(${sql.ref(column)}) collate pg_c_utf8), lower(${text}::text collate pg_c_utf8)) > 0`;
  return sql`(${holds("name")} or (not is_anonymous and ${holds("email")}) or ${idStartsWith("id", text)})`;
}

/** Newest first. */
export async function findAccounts(db: Db, { q, kind, page }: AccountQuery): Promise<Paged<Account>> {
  const found = db
    .selectFrom("users")
    .where(KINDS[kind])
    .$if(q !== "", (query) => query.where(accountMatches(q)));
  const { count } = await found.select((eb) => eb.fn.countAll().as("count")).executeTakeFirstOrThrow();
  const { offset, limit, ...place } = placePage(page, Number(count));
  const rows = await found
    .select(["id", "email", "isAnonymous", "name", "role", "createdAt", "twoFactorEnabled"])
    .orderBy("createdAt", "desc")
    .orderBy("id")
    .offset(offset)
    .limit(limit)
    .execute();
  const items = rows.map(({ email, isAnonymous, createdAt, twoFactorEnabled, ...row }) => ({
    ...row,
    email: isAnonymous ? null : email,
    isErased: false,
    signedUpOn: createdAt.toISOString().slice(0, 10),
    hasSecondFactor: Boolean(twoFactorEnabled),
  }));
  return { ...place, items };
}

/** Names are looked up when they are shown, so that nothing else has to keep them. */
export async function namesOf(db: Db, ids: (string | null)[]): Promise<(id: string) => Named> {
  const rows = await db
    .selectFrom("users")
    .select(["id", "email", "isAnonymous"])
    .where("id", "=", anyOf(ids.filter((id) => id !== null)))
    .execute();
  const emails = new Map(rows.map(({ id, email, isAnonymous }) => [id, isAnonymous ? null : email]));
  return (id) => ({ id, email: emails.get(id) ?? null, isErased: !emails.has(id) });
}
