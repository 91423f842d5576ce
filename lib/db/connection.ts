import { CamelCasePlugin, type Dialect, Kysely } from "kysely";
import type { ConstructorOptions } from "pg-boss";
import type { Db, Tables } from "./tables.ts";

export const SCHEMA = "perto";

export type Database = {
  db: Db;
  /** How pg-boss reaches the same connections. */
  queueConnection: Pick<ConstructorOptions, "db" | "backend">;
  /** How busy the connections are. The embedded database has only one. */
  pool?(): { total: number; idle: number; waiting: number; max: number };
  close(): Promise<void>;
};

export function queryBuilder(dialect: Dialect): Db {
  const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
  return new Kysely<Tables>({ dialect, plugins }).withSchema(SCHEMA);
}
