import { type RawBuilder, sql } from "kysely";

/** For `where(column, "=", anyOf(ids))`. Unlike `in`, it takes an empty list, and a long one is one parameter. */
export function anyOf(ids: readonly string[]): RawBuilder<string> {
  // An array's text quotes its items as JSON does, which is quicker than either driver's own writer.
  return sql<string>`any(${`{${JSON.stringify(ids).slice(1, -1)}}`}::uuid[])`;
}
