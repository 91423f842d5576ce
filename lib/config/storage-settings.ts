import { join, resolve } from "node:path";
import { z } from "zod";
import { type Environment, readSetting, serverUrl } from "./model-settings.ts";

export type Bucket = { url: string; key: string; name: string };

/** Files go to the bucket when there is one, and else to the folder. */
export type StorageSettings = { folder: string; bucket: Bucket | null };

const secretKey = z
  .string("must be set when SUPABASE_URL is")
  .regex(/^[!-~]+$/, "must have no spaces or accents")
  .refine((key) => !key.startsWith("sb_publishable_"), "must be the secret key, and not the publishable one");

const bucketName = z.string().regex(/^[\w-]{1,63}$/, "must be up to 63 letters, digits and dashes");

function readBucket(env: Environment): Bucket | null {
  const url = readSetting(env, "SUPABASE_URL", serverUrl.optional());
  if (!url) return null;
  const hasOnlyOlderKey = !env.SUPABASE_SECRET_KEY?.trim() && env.SUPABASE_SERVICE_ROLE_KEY?.trim();
  return {
    url,
    key: readSetting(env, hasOnlyOlderKey ? "SUPABASE_SERVICE_ROLE_KEY" : "SUPABASE_SECRET_KEY", secretKey),
    name: readSetting(env, "PERTO_STORAGE_BUCKET", bucketName.default("perto")),
  };
}

export function readStorageSettings(env: Environment, dataDir: string): StorageSettings {
  const folder = readSetting(env, "PERTO_FILES_DIR", z.string().default(join(dataDir, "files")));
  return { folder: resolve(folder), bucket: readBucket(env) };
}
