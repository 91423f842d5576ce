import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startMailServer } from "../../../test/mail-server.ts";
import { runProgram } from "../../../test/program.ts";
import { refuse } from "../../../test/scripted-model.ts";
import { freePort } from "../../../test/server.ts";
import { scratchFolder } from "../../../test/storage.ts";
import { SECRET_KEY, startStorageServer } from "../../../test/storage-server.ts";
import { useWorld } from "../../../test/world.ts";
import { readSettings } from "../../config/settings.ts";
import { CHAT_MODEL_SETTING } from "../../conversation/choose-model.ts";
import { saveInstanceSetting } from "../../vault/instance-settings.ts";
import { checkDatabase, checkMigrations, checkPgvector } from "./database.ts";
import { describeFinding } from "./finding.ts";
import { checkDataFolder, checkFolder } from "./folders.ts";
import { checkChatModel, checkEmbedder } from "./models.ts";
import { checkMail, checkPort } from "./services.ts";
import { checkSettings } from "./settings.ts";
import { checkBackups, checkStorage } from "./storage.ts";

const world = useWorld();

const said = (level, words) => ({ level, text: expect.stringContaining(words) });

async function doctor(env) {
  const { dataDir, databaseUrl } = world.runtime.settings;
  const base = {
    PERTO_ENV_FILE: "",
    PERTO_EMBEDDING_MODEL: "off",
    PERTO_BACKUP_HOURS: "24",
    PORT: await freePort(),
  };
  const data = { PERTO_DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  return runProgram([process.execPath, "bin/doctor.ts"], { ...base, ...data, ...env });
}

test("beside a running server it passes, tries the admin's model, and fails on another master key", async () => {
  const { db, vault } = world.runtime;
  const chosen = {
    kind: "server",
    baseUrl: world.model.url,
    model: "chosen",
    apiKey: "sk-stored-in-the-database",
  };
  await saveInstanceSetting(db, vault, CHAT_MODEL_SETTING, chosen);
  world.model.lists = (authorization) =>
    authorization === `Bearer ${chosen.apiKey}` ? ["chosen"] : refuse(401);
  const wrongKey = randomBytes(32).toString("hex");
  const [healthy, sick] = await Promise.all([doctor({}), doctor({ PERTO_MASTER_KEY: wrongKey })]);

  expect(healthy).toMatchObject({ code: 0, stderr: "" });
  for (const subject of [
    "Node",
    "Data folder",
    "Database",
    "pgvector",
    "Migrations",
    "Storage",
    "Backups",
    "Mail",
    "Port",
  ])
    expect(healthy.stdout).toMatch(new RegExp(`^ok +${subject} `, "m"));
  expect(healthy.stdout).toMatch(/^ok +Master key .*opens the data/m);
  expect(healthy.stdout).toMatch(/^ok +Chat model +chosen, at 127/m);
  expect(sick.code).toBe(1);
  expect(sick.stdout).toMatch(/^fail +Master key +PERTO_MASTER_KEY is not the key/m);
  expect(sick.stdout).toMatch(/^ok +Port /m);
  for (const secret of [wrongKey, chosen.apiKey]) expect(healthy.stdout + sick.stdout).not.toContain(secret);
});

test("every wrong setting is named at once, and so is one that nothing reads", () => {
  const wrong = { PORT: "x", OPENAI_BASE_URL: "ftp://a", PERTO_CHAT_MODEL: "fine", PERTO_PACE: "slow" };
  expect(checkSettings(wrong)).toEqual({
    settings: null,
    verdicts: [
      said("fail", "PORT must"),
      said("fail", "OPENAI_BASE_URL must"),
      said("fail", "PERTO_PACE must"),
    ],
  });
  expect(checkSettings({ HOST: "0.0.0.0", PERTO_PAEC: "quick", EDITOR: "vi" }).verdicts).toEqual([
    { level: "ok", text: "HOST" },
    said("warn", "PERTO_PAEC has no effect"),
    said("warn", "not https"),
  ]);
});

test("a secret that another server quotes back is not printed", () => {
  const env = { OPENAI_API_KEY: "sk-0123456789ab", SMTP_URL: "smtp://me:a-long-password@example.org" };
  const text = "bad sk-0123456789ab\nfor a-long-password";
  expect(describeFinding({ level: "fail", subject: "Mail", text }, env)).toMatch(
    / bad \[secret] for \[secret]$/,
  );
});

test("a server that Perto cannot run on fails", async () => {
  const fit = { postgres: "17.2", isReadOnly: false, canCreate: true, pgvector: "0.10.0", applied: [] };
  const check = (change) => checkDatabase({ databaseUrl: "postgres://" }, { ...fit, ...change });
  expect(check({})).toEqual(said("ok", "17.2"));
  expect(check({ postgres: "9.6" })).toEqual(said("fail", "Upgrade"));
  expect(check({ isReadOnly: true })).toEqual(said("fail", "read-only"));
  expect(check({ canCreate: false })).toEqual(said("fail", "owner"));
  expect(checkPgvector(fit).level).toBe("ok");
  expect(checkPgvector({ pgvector: "0.6.2" })).toEqual(said("fail", "too old"));
  expect(checkPgvector({ pgvector: null, pgvectorOffered: null })).toEqual(said("fail", "lacks"));
  expect(await checkMigrations(fit)).toEqual(said("warn", "migrations to apply"));
  await expect(checkMigrations({ applied: ["29990101000000"] })).rejects.toThrow("newer release");
});

test("folders and models are looked for, and never made", async () => {
  const { path, remove } = await scratchFolder();
  onTestFinished(remove);
  const modelsDir = join(path, "models");
  expect(checkFolder("X", modelsDir, 1)).toEqual(said("ok", "to be made"));
  expect(checkFolder("X", modelsDir, 1e18).text).toContain("Make room");
  writeFileSync(join(path, "file"), "");
  expect(checkFolder("X", join(path, "file/below"))).toEqual(said("fail", "not a folder"));
  chmodSync(path, 0o755);
  expect(checkDataFolder(path).level).toBe("warn");
  const settings = readSettings({ PERTO_MODELS_DIR: modelsDir });
  expect(await checkEmbedder(settings)).toEqual(said("warn", "not downloaded"));
  expect(await checkChatModel(settings, { kind: "embedded", address: modelsDir })).toEqual(
    said("fail", "gone"),
  );
  expect(existsSync(modelsDir)).toBe(false);
});

test("model servers, mail, storage and the port are tried for real", async () => {
  const [mail, storage] = await Promise.all([startMailServer(), startStorageServer()]);
  onTestFinished(() => Promise.all([mail.close(), storage.close()]));
  const env = {
    PORT: new URL(storage.url).port,
    PERTO_EMBEDDING_BASE_URL: world.model.url,
    PERTO_EMBEDDING_MODEL: "small",
    ...mail.env,
    SUPABASE_URL: storage.url,
    SUPABASE_SECRET_KEY: SECRET_KEY,
  };
  const settings = readSettings(env);
  const server = { kind: "server", baseUrl: world.model.url, model: "big" };

  world.model.lists = () => ["other"];
  expect(await checkChatModel(settings, server)).toEqual(said("warn", "does not list"));
  world.model.lists = () => refuse(401);
  expect((await checkChatModel(settings, server)).level).toBe("fail");
  expect(await checkEmbedder(settings)).toEqual(said("fail", "HTTP 404"));
  world.model.embeds = () => [[1, 0, 0]];
  expect(await checkEmbedder(settings)).toEqual(said("ok", "3 dimensions"));

  expect((await checkMail(settings)).level).toBe("ok");
  mail.refuseConnection = () => new Error("no");
  expect((await checkMail(settings)).level).toBe("fail");
  expect(mail.inbox).toEqual([]);

  expect(await checkBackups(settings, world.clock.now())).toEqual(said("ok", "None yet"));
  // Twice, since no check may have made it.
  for (const _ of [1, 2]) expect(await checkStorage(settings)).toEqual(said("ok", "to be made"));
  const wrongKey = readSettings({ ...env, SUPABASE_SECRET_KEY: "wrong" });
  await expect(checkStorage(wrongKey)).rejects.toThrow("its secret key");
  expect(await checkPort(settings)).toEqual(said("fail", "does not answer as Perto"));
});
