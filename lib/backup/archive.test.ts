import { hash, randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readArchive, writeArchive } from "./archive.ts";

const key = { id: "ab".repeat(16), secret: randomBytes(32) };
const HEADER = { createdAt: "2027-03-10T15:00:00.000Z", migrations: ["1"], keys: [key.id], databaseBytes: 1 };
const ENTRIES = [
  { kind: "rows", table: "users", columns: ["email"], count: 1, rows: '[["noor@example.org"]]' },
  { kind: "sequence", name: "seq", value: "7" },
];
const write = () => Array.fromAsync(writeArchive(HEADER, key, ENTRIES));
const blocks = await write();
const whole = Buffer.concat(blocks);

async function read(bytes, chunkSize = 64) {
  async function* open() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const entries = [];
  const header = await readArchive(
    { name: "it", open },
    () => key,
    (entry) => entries.push(entry),
  );
  return { header, entries };
}

test("it reads back the same however its bytes arrive", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: whole.length }), async (size) => {
      expect(await read(whole, size)).toEqual({ header: HEADER, entries: ENTRIES });
    }),
    { numRuns: 20 },
  );
});

test("a cut at any byte, and a change of any byte, is noticed", async () => {
  for (let at = "perto backup".length; at < whole.length; at++) {
    await expect(read(whole.subarray(0, at))).rejects.toThrow("it is cut short");
    const changed = Buffer.from(whole);
    changed[at] ^= 1;
    await expect(read(changed)).rejects.toThrow(/it is (damaged|cut short)/);
  }
});

test("entries that are dropped, moved, added to or taken from another backup are noticed", async () => {
  const [header, first, second, end] = blocks;
  const [, foreign] = await write();
  for (const order of [
    [header, second, end],
    [header, second, first, end],
    [header, foreign, second, end],
    [whole, Buffer.from("\n")],
  ])
    await expect(read(Buffer.concat(order))).rejects.toThrow("it is damaged");
});

test("another kind of file is named, and so is a newer format", async () => {
  for (const [bytes, hint] of [
    ["", "It is empty"],
    ["PK\x03\x04", "a user's export"],
    [gzipSync(whole), "unpack it first"],
    ["--\n-- PostgreSQL database dump", "pg_restore"],
    ["hello", "is not a backup made by Perto"],
  ])
    await expect(read(Buffer.from(bytes))).rejects.toThrow(hint);

  const fields = Buffer.from('{"format":2}');
  const start = Buffer.from("perto backup\0\0\0\x0c");
  await expect(read(Buffer.concat([start, fields, hash("sha256", fields, "buffer")]))).rejects.toThrow(
    "newer release's format",
  );
});
