import { z } from "zod";
import { type Environment, readSetting } from "./model-settings.ts";

export type DatabaseSettings = {
  databaseUrl: string | undefined;
  /** The root certificate that the server's must chain to, as PEM. */
  databaseCa: string | undefined;
  databasePool: number;
};

// Everything shares one pool, which has to fit in the 15 clients of a small Supabase project.
const POOL_SIZE = 10;
const POOL_RULE = "must be a whole number from 3 to 200";

const postgresUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//i, "must start with postgres:// (percent-encode the password)");

const certificate = z
  .string()
  // A dashboard's one-line field holds line breaks as \n.
  .transform((text) => text.replaceAll("\\n", "\n"))
  .refine(
    (text) => /-----BEGIN CERTIFICATE-----\r?\n[^-]+\n-----END CERTIFICATE-----/.test(text),
    "must be the text of a certificate with its line breaks, from -----BEGIN CERTIFICATE----- on",
  );

export function readDatabaseSettings(env: Environment): DatabaseSettings {
  const poolSize = z.coerce.number(POOL_RULE).int(POOL_RULE).min(3, POOL_RULE).max(200, POOL_RULE);
  return {
    databaseUrl: readSetting(env, "DATABASE_URL", postgresUrl.optional()),
    databaseCa: readSetting(env, "PERTO_DATABASE_CA", certificate.optional()),
    databasePool: readSetting(env, "PERTO_DATABASE_POOL", poolSize.default(POOL_SIZE)),
  };
}
