// What `migrate` and `doctor` know of a database. Reading it writes nothing, and works before any migration.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import type { Settings } from "../config/settings.ts";
import { CHAT_MODEL_SETTING } from "../conversation/choose-model.ts";
import type { Db } from "../db/tables.ts";
import { countByMaster, instanceKeyRow } from "../vault/wrapping.ts";
import type { Command } from "./command.ts";
import { runOnDatabase } from "./run.ts";

/** Bytes are in base64, since this may come from a running server as JSON. */
export type Sealed = {
  masterIds: string[];
  instanceKey: { id: string; sealedKey: string };
  chatModel: string | null;
};

export type Inspection = {
  postgres: string;
  isReadOnly: boolean;
  canCreate: boolean;
  /** The versions that the database has, and that the server could give it. */
  pgvector: string | null;
  pgvectorOffered: string | null;
  applied: string[];
  /** Null until Perto has started on it. */
  sealed: Sealed | null;
};

const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

async function readSealed(db: Db): Promise<Sealed | null> {
  const masterIds = [...(await countByMaster(db)).keys()];
  if (masterIds.length === 0) return null;
  const { id, sealedKey } = await instanceKeyRow(db);
  const chosen = await db
    .selectFrom("instanceSettings")
    .select("sealedValue")
    .where("name", "=", CHAT_MODEL_SETTING)
    .executeTakeFirst();
  return {
    masterIds,
    instanceKey: { id, sealedKey: toBase64(sealedKey) },
    chatModel: chosen ? toBase64(chosen.sealedValue) : null,
  };
}

export async function readApplied(db: Db): Promise<string[]> {
  const history =
    await sql`select where to_regclass('supabase_migrations.schema_migrations') is not null`.execute(db);
  if (history.rows.length === 0) return [];
  const { rows } = await sql<{ version: string }>`
    select version from supabase_migrations.schema_migrations order by version`.execute(db);
  return rows.map((row) => row.version);
}

async function readInspection(db: Db): Promise<Inspection> {
  const { rows } = await sql<Omit<Inspection, "applied" | "sealed"> & { hasKeys: boolean }>`
    select split_part(current_setting('server_version'), ' ', 1) as postgres,
      current_setting('transaction_read_only')::boolean as is_read_only,
      has_database_privilege(current_database(), 'create') as can_create,
      (select extversion from pg_extension where extname = 'vector') as pgvector,
      (select default_version from pg_available_extensions where name = 'vector') as pgvector_offered,
      to_regclass('perto.keys') is not null as has_keys`.execute(db);
  if (!rows[0]) throw new Error("The database said nothing of itself.");
  const { hasKeys, ...server } = rows[0];
  return { ...server, applied: await readApplied(db), sealed: hasKeys ? await readSealed(db) : null };
}

/** No operator types this one. It is a command so that a server which holds the embedded database can answer it. */
export const INSPECT: Command = {
  name: "inspect",
  usage: "",
  worksOnAnySchema: true,
  read:
    () =>
    async ({ db }) =>
      JSON.stringify(await readInspection(db)),
};

/** Null when the embedded database has not been made yet. */
export async function inspect(settings: Settings): Promise<Inspection | null> {
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, "database"))) return null;
  return JSON.parse(await runOnDatabase(settings, INSPECT, []));
}
