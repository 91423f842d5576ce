import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

const serverUrl = process.env.TEST_DATABASE_URL;

export const onPostgresServer = Boolean(serverUrl);

async function onServer(statement) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function scratchFolder() {
  const path = await mkdtemp(join(tmpdir(), "perto-test-"));
  return { path, remove: () => rm(path, { recursive: true, force: true }) };
}

async function newStorage(template) {
  const folder = await scratchFolder();
  if (!serverUrl) {
    cpSync(template, folder.path, { recursive: true });
    return { env: { PERTO_DATA_DIR: folder.path }, remove: folder.remove };
  }

  const name = `perto_test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    env: { PERTO_DATA_DIR: folder.path, DATABASE_URL: url.href },
    remove: () => Promise.all([folder.remove(), onServer(`drop database ${name} with (force)`)]),
  };
}

/** Settings for an install with no tables: on PGlite, or with TEST_DATABASE_URL on a new database of that server. */
export const emptyStorage = () => newStorage(process.env.TEST_EMPTY_DATA_DIR);

/** The same for tests that are not about starting: on PGlite, where it is slow, the tables are already made. */
export const readyStorage = () => newStorage(process.env.TEST_MIGRATED_DATA_DIR);

/** Where the real models are cached, for the tests that use them. */
export const hubEnv = {
  PERTO_MODELS_DIR: process.env.PERTO_MODELS_DIR,
  HF_ENDPOINT: process.env.HF_ENDPOINT,
};
