import { type RawBuilder, sql } from "kysely";

/** For `where(column, "=", anyOf(ids))`. Unlike `in`, it takes an empty list, and a long one is one parameter. */
export function anyOf(ids: readonly string[]): RawBuilder<string> {
  return sql<string>`any(${ids}::uuid[])`;
}
