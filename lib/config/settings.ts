import { existsSync, statSync } from "node:fs";
import { isIP } from "node:net";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { type AgeCheck, readAgeCheck } from "./age-check-settings.ts";
import { type BackupSettings, readBackupSettings } from "./backup-settings.ts";
import { HOUR, SECOND } from "./clock.ts";
import { type DatabaseSettings, readDatabaseSettings } from "./database-settings.ts";
import { type JobSettings, readJobSettings } from "./job-settings.ts";
import { type Locality, readDefaultLocality } from "./locality.ts";
import { isLoopback } from "./loopback.ts";
import { type MailSettings, readMailSettings } from "./mail-settings.ts";
import {
  type ChatSource,
  type EmbedderSource,
  type Environment,
  readChatSource,
  readEmbedderSource,
  readFallbacks,
  readSetting,
  type ServerModel,
  serverUrl,
} from "./model-settings.ts";
import { type OpsSettings, readOpsSettings } from "./ops-settings.ts";
import { type Role, readCronSecret, readRole } from "./role-settings.ts";
import { type KeyRotation, type Retention, readKeyRotation, readRetention } from "./schedules.ts";
import { StartError } from "./start-error.ts";
import { readStorageSettings, type StorageSettings } from "./storage-settings.ts";

export type Pace = "natural" | "quick";

export type Settings = DatabaseSettings &
  JobSettings &
  OpsSettings & {
    role: Role;
    /** What a scheduler must send to /api/cron. */
    cronSecret: string | null;
    /** Where `perto worker` serves its probes and metrics, if anywhere. */
    workerPort: number | undefined;
    port: number;
    host: string;
    /** The origin that people open. */
    url: string;
    trustProxy: boolean;
    dataDir: string;
    storage: StorageSettings;
    backups: BackupSettings;
    /** Whether an imported export brings its trust, level and told pages, which its owner could have edited. */
    importsLevels: boolean;
    modelsDir: string;
    /** More personas, a folder each, beside the bundled ones. */
    personasDir: string | undefined;
    hubUrl: string;
    /** Newest first. */
    masterKeys: Buffer[] | undefined;
    keyRotation: KeyRotation;
    retention: Retention;
    chat: ChatSource | null;
    fallbacks: ServerModel[];
    embedder: EmbedderSource;
    /** What messages are read with, for trust. */
    signals: "encoder" | "words";
    contextTokens: number;
    modelTimeoutMs: number | undefined;
    /** How long a reply or a search waits for the embedder before it goes by words alone. */
    embeddingTimeoutMs: number;
    /** Whether the chat model also reads facts and writes summaries, in calls of their own. */
    modelReflection: boolean;
    pace: Pace;
    signup: "open" | "invite" | "closed";
    ageCheck: AgeCheck | null;
    mail: MailSettings | null;
    /** How to reach whoever runs this Perto. It is shown as text. */
    operatorContact: string | null;
    defaults: Locality;
    rateLimits: boolean;
    clockOffsetMs: number;
    logLevel: "debug" | "info" | "warn" | "error" | "silent";
  };

const masterKeyText = z
  .union([
    z.hex().transform((text) => Buffer.from(text, "hex")),
    z.base64().transform((text) => Buffer.from(text, "base64")),
    z.base64url().transform((text) => Buffer.from(text, "base64url")),
    z.string().transform(() => Buffer.alloc(0)),
  ])
  .refine((key) => key.length === 32, "must be 32 bytes in hex or base64 (openssl rand -hex 32 makes one)");

export const masterKeysText = z
  .string()
  .transform((text) => text.split(/[\s,]+/))
  .pipe(z.array(masterKeyText));

function oneOf<const T extends string>(...options: [T, ...T[]]): z.ZodType<T> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(options, `must be one of: ${options.join(", ")}`));
}

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

const onOrOff = z.stringbool("must be on or off");

const publicUrl = serverUrl
  .transform((text) => new URL(text))
  .refine((url) => url.pathname === "/", "must have no path, like https://chat.example.org");

const hostName = z
  .string()
  .refine(
    (host) => isIP(host) !== 0 || z.regexes.hostname.test(host),
    "must be an IP address or a host name",
  );

const folder = z
  .string()
  .transform((path) => resolve(path))
  .refine((path) => existsSync(path) && statSync(path).isDirectory(), "must be a folder");

const MAX_CONTACT_LENGTH = 200;

const contactLine = z
  .string()
  .max(MAX_CONTACT_LENGTH, `must have at most ${MAX_CONTACT_LENGTH} characters`)
  .regex(/^\P{Cc}*$/u, "must be one line of text");

function localUrl(host: string, port: number): URL {
  const reachable = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return new URL(`http://${isIP(reachable) === 6 ? `[${reachable}]` : reachable}:${port}`);
}

/** Throws a `StartError` that names the first wrong setting. */
export function readSettings(env: Environment): Settings {
  const read = <T>(name: string, schema: z.ZodType<T>): T | undefined =>
    readSetting(env, name, schema.optional());
  const role = readRole(env);
  const folders = envPaths("perto", { suffix: "" });
  const dataDir = resolve(read("PERTO_DATA_DIR", z.string()) ?? folders.data);
  const storage = readStorageSettings(env, dataDir);
  const port = read("PORT", wholeNumber(1, 65535)) ?? 3000;
  const host = read("HOST", hostName) ?? "127.0.0.1";
  const givenUrl = read("PERTO_URL", publicUrl);
  const url = givenUrl ?? localUrl(host, port);
  const mail = readMailSettings(env);
  if (mail && !givenUrl && !isLoopback(host))
    throw new StartError("SMTP_URL needs PERTO_URL when HOST is not loopback, for the links in its mail.");
  const chat = readChatSource(env);
  const source = readEmbedderSource(env);
  const embedder = role === "serverless" && source === "encoder" ? "off" : source;
  const timeout = read("PERTO_MODEL_TIMEOUT", wholeNumber(1, 3600));
  // A proxy on this machine makes a loopback server public, and PERTO_URL gives that away.
  const isPrivate = isLoopback(host) && isLoopback(url.hostname);

  return {
    role,
    cronSecret: readCronSecret(env),
    workerPort: read("PERTO_WORKER_PORT", wholeNumber(1, 65535)),
    port,
    host,
    url: url.origin,
    trustProxy: read("PERTO_TRUST_PROXY", onOrOff) ?? role === "serverless",
    dataDir,
    storage,
    backups: readBackupSettings(env, storage),
    importsLevels: read("PERTO_IMPORT_LEVELS", onOrOff) ?? true,
    modelsDir: resolve(
      /* turbopackIgnore: true */ read("PERTO_MODELS_DIR", z.string()) ?? resolve(folders.cache, "models"),
    ),
    personasDir: read("PERTO_PERSONAS_DIR", folder),
    hubUrl: (read("HF_ENDPOINT", serverUrl) ?? "https://huggingface.co").replace(/\/$/, ""),
    ...readDatabaseSettings(env),
    ...readJobSettings(env),
    ...readOpsSettings(env),
    masterKeys: read("PERTO_MASTER_KEY", masterKeysText),
    keyRotation: readKeyRotation(env),
    retention: { ...readRetention(env), ...(mail && { isMailed: true }) },
    chat,
    fallbacks: readFallbacks(env, chat),
    embedder,
    signals: read("PERTO_SIGNALS", oneOf("encoder", "words")) ?? (embedder === "off" ? "words" : "encoder"),
    contextTokens: read("PERTO_CONTEXT_TOKENS", wholeNumber(1800, 1_000_000)) ?? 4096,
    modelTimeoutMs: timeout && timeout * SECOND,
    embeddingTimeoutMs: (read("PERTO_EMBEDDING_TIMEOUT", wholeNumber(1, 3600)) ?? 2) * SECOND,
    modelReflection: read("PERTO_MODEL_REFLECTION", onOrOff) ?? true,
    pace: read("PERTO_PACE", oneOf("natural", "quick")) ?? "natural",
    signup: read("PERTO_SIGNUP", oneOf("open", "invite", "closed")) ?? (isPrivate ? "open" : "invite"),
    ageCheck: readAgeCheck(env),
    mail,
    operatorContact: read("PERTO_OPERATOR_CONTACT", contactLine) ?? null,
    defaults: readDefaultLocality(env),
    rateLimits: read("PERTO_RATE_LIMITS", onOrOff) ?? true,
    clockOffsetMs: (read("PERTO_CLOCK_OFFSET_HOURS", wholeNumber(0, 1_000_000)) ?? 0) * HOUR,
    logLevel: read("PERTO_LOG_LEVEL", oneOf("debug", "info", "warn", "error", "silent")) ?? "info",
  };
}
