import { randomBytes } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { existsSync } from "node:fs";
import { createClient } from "@supabase/supabase-js";
import { afterAll, expect, test } from "vitest";
import { exportOf, unzip } from "../../test/exports.ts";
import { SECRET_KEY, startStorageServer } from "../../test/storage-server.ts";
import { useWorld } from "../../test/world.ts";
import { getPerson } from "../accounts/people.ts";
import { readSettings } from "../config/settings.ts";
import { eraseAccount } from "../privacy/erase.ts";
import { exportAccount } from "../privacy/export/export.ts";
import { spool } from "../privacy/spool.ts";
import { bucketFiles } from "./bucket.ts";

const contacted = new Set();
const noteFetch = ({ request }) => contacted.add(new URL(request.origin).hostname);
const noteHttp = ({ request }) => contacted.add(request.host);
subscribe("undici:request:create", noteFetch);
subscribe("http.client.request.start", noteHttp);

const supabase = await startStorageServer();
afterAll(() => {
  supabase.close();
  unsubscribe("undici:request:create", noteFetch);
  unsubscribe("http.client.request.start", noteHttp);
});
const world = useWorld(() => ({ SUPABASE_URL: supabase.url, SUPABASE_SECRET_KEY: SECRET_KEY }));
const stored = (shelf) => [...supabase.objects].filter(([key]) => key.includes(`${shelf}/`));

test("an export passes through the bucket sealed, and erasure takes it and leaves only its own entry", async () => {
  const user = await world.join();
  await user.say("I live in Porto");
  expect(unzip(await exportOf(world.runtime, user.id))["relationships/ana/chat.jsonl"]).toContain("Porto");
  expect(stored("exports")).toEqual([]);

  const { body } = await exportAccount(world.runtime, await getPerson(world.runtime.db, user.id));
  expect(stored("exports").map(([, bytes]) => Buffer.from(bytes).includes("manifest.json"))).toEqual([false]);
  await eraseAccount(world.runtime, user.id);
  expect(stored("exports")).toEqual([]);
  await expect(new Response(body).bytes()).rejects.toThrow();
  expect(await world.runtime.files.list("erasures")).toEqual([`2027-03-10_account_${user.id}`]);
  expect(existsSync(world.runtime.settings.storage.folder)).toBe(false);
});

test("a large file goes up in parts and comes back whole", async () => {
  const chunks = Array.from({ length: 9 }, () => randomBytes(2 ** 20));
  const { body } = await spool(world.runtime, "someone", ReadableStream.from(chunks));
  expect(stored("exports")).toHaveLength(3);
  expect(Buffer.concat(chunks).equals(await new Response(body).bytes())).toBe(true);
});

test("a start applies the list that is in the bucket", async () => {
  const user = await world.join();
  await world.runtime.files.put("erasures", `2027-03-09_account_${user.id}`, Buffer.from("2027-03-09\n"));
  await world.restart();
  expect(await world.runtime.db.selectFrom("users").select("id").where("id", "=", user.id).execute()).toEqual(
    [],
  );
});

test("a wrong key, a missing one and a public bucket each stop the start by name", async () => {
  const { url } = supabase;
  await createClient(url, SECRET_KEY).storage.createBucket("open", { public: true });
  await expect(bucketFiles({ url, key: SECRET_KEY, name: "open" })).rejects.toThrow(/must be private/);
  await expect(bucketFiles({ url, key: "sb_secret_wrong", name: "perto" })).rejects.toThrow(/SUPABASE_URL/);
  expect(() => readSettings({ SUPABASE_URL: url })).toThrow(/SUPABASE_SECRET_KEY must be set/);
  expect(readSettings({ SUPABASE_URL: url, SUPABASE_SERVICE_ROLE_KEY: "old" }).storage.bucket.key).toBe(
    "old",
  );
});

test("all of that contacted this machine alone, and Sentry was never started", () => {
  expect([...contacted]).toEqual(["127.0.0.1"]);
  expect(globalThis.__SENTRY__).toBeUndefined();
});
