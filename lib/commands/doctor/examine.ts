import { existsSync } from "node:fs";
import { systemClock } from "../../config/clock.ts";
import { loadEnvFile } from "../../config/env-file.ts";
import type { ChatSource } from "../../config/model-settings.ts";
import type { Settings } from "../../config/settings.ts";
import { reasonOf } from "../../config/start-error.ts";
import { type Inspection, inspect } from "../inspect.ts";
import { actAsOwnerOf } from "../run.ts";
import {
  checkDatabase,
  checkMasterKey,
  checkMigrations,
  checkPgvector,
  chosenChatModel,
} from "./database.ts";
import { type Finding, fail, ok, type Verdict, warn } from "./finding.ts";
import { checkDataFolder, checkFolder } from "./folders.ts";
import { checkChatModel, checkChatServer, checkEmbedder, checkEncoder, checkLlama } from "./models.ts";
import { checkMail, checkPort } from "./services.ts";
import { checkSettings } from "./settings.ts";
import { checkBackups, checkStorage } from "./storage.ts";

// The default chat model and the encoder, with room to convert the latter.
const ROOM_FOR_MODELS = 4.5e9;

/** A check that throws has failed, and the next one still runs. */
async function check(subject: string, judge: () => Verdict | Promise<Verdict>): Promise<Finding> {
  try {
    return { subject, ...(await judge()) };
  } catch (error) {
    return { subject, ...fail(reasonOf(error)) };
  }
}

/** Returns the chat model that a start would use: null for the default, or undefined if that cannot be told. */
async function* examineDatabase(settings: Settings): AsyncGenerator<Finding, ChatSource | null | undefined> {
  let found: Inspection | null;
  try {
    found = await inspect(settings);
  } catch (error) {
    yield { subject: "Database", ...fail(reasonOf(error)) };
    return settings.chat ?? undefined;
  }
  yield await check("Database", () => checkDatabase(settings, found));
  if (found) {
    yield await check("pgvector", () => checkPgvector(found));
    yield await check("Migrations", () => checkMigrations(found));
  }
  const sealed = found?.sealed ?? null;
  const key = await check("Master key", () => checkMasterKey(settings, sealed));
  yield key;
  return settings.chat ?? (key.level === "fail" ? undefined : chosenChatModel(settings, sealed));
}

async function* examineModels(
  settings: Settings,
  chat: ChatSource | null | undefined,
): AsyncGenerator<Finding> {
  const model = await check("Chat model", () =>
    chat === undefined
      ? warn("Its choice is in the database. Mend that first.")
      : checkChatModel(settings, chat),
  );
  yield model;
  for (const server of settings.fallbacks) yield await check("Fallback", () => checkChatServer(server));
  yield await check("Embedder", () => checkEmbedder(settings));
  if (settings.signals === "encoder" && settings.embedder !== "encoder")
    yield await check("Signals model", () => checkEncoder(settings));
  if (chat?.kind === "server" && ![settings.embedder, settings.signals].includes("encoder")) return;
  const room = chat?.kind !== "server" && model.level === "warn" ? ROOM_FOR_MODELS : undefined;
  yield await check("Models folder", () => checkFolder("PERTO_MODELS_DIR", settings.modelsDir, room));
  yield await check("llama.cpp", checkLlama);
}

/** One finding at a time, since some wait on the network. */
export async function* examine(): AsyncGenerator<Finding> {
  // The launcher has refused or replaced one that is too old.
  yield { subject: "Node", ...ok(`${process.versions.node}, at ${process.execPath}.`) };
  const file = await check("Settings file", () => ok(loadEnvFile() ?? `None, in ${process.cwd()}.`));
  yield file;
  const { settings, verdicts } = checkSettings(process.env);
  for (const verdict of verdicts) yield { subject: "Settings", ...verdict };
  if (!settings || file.level === "fail") {
    yield { subject: "The rest", ...warn("Not checked. Mend the settings, and run this again.") };
    return;
  }
  const { databaseUrl, dataDir, masterKeys } = settings;
  // Under sudo, what matters is what the server's user may do.
  if (!databaseUrl && existsSync(dataDir)) actAsOwnerOf(dataDir);
  if (!databaseUrl || !masterKeys) yield await check("Data folder", () => checkDataFolder(dataDir));
  const chat = yield* examineDatabase(settings);
  const storage = await check("Storage", () => checkStorage(settings));
  yield storage;
  const now = systemClock(settings.clockOffsetMs).now();
  if (storage.level !== "fail") yield await check("Backups", () => checkBackups(settings, now));
  yield* examineModels(settings, chat);
  yield await check("Mail", () => checkMail(settings));
  yield await check("Port", () => checkPort(settings));
}
