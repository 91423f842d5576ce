// A backup is: MAGIC | the header's block | its SHA-256 | a block for each entry. A block begins with its length.
// An entry is gzipped JSON, sealed under its number with a key that comes from the master key and the header. So no
// part can be changed, moved, dropped or taken from another backup, and the last entry shows that the file is whole.
import { hash, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { z } from "zod";
import { derive, type Key, seal, unseal } from "../vault/cipher.ts";
import { BackupFailure } from "./failure.ts";

const FORMAT = 1;
const MAGIC = Buffer.from("perto backup");
const LENGTH_BYTES = 4;
const CHECKSUM_BYTES = 32;
const MAX_HEADER_BYTES = 2 ** 20;
const MAX_ENTRY_BYTES = 2 ** 28;

const headerSchema = z.object({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  /** The ids of the master keys that it needs: two during a rotation. The first seals the file. */
  keys: z.tuple([z.string()], z.string()),
  /** What its tables and their indexes took on disk. */
  databaseBytes: z.number(),
});

export type Header = z.infer<typeof headerSchema>;

export type Entry =
  /** `rows` is a JSON array of arrays of each value's text. Only Postgres reads it. */
  | { kind: "rows"; table: string; columns: string[]; count: number; rows: string }
  | { kind: "sequence"; name: string; value: string }
  | { kind: "erasures"; names: string[] };

type Stored = Entry | { kind: "end" };

/** Where a backup is read from. `name` is for messages. */
export type Source = { name: string; open(): AsyncIterable<Uint8Array> };

/** Gives the key that seals this backup, or throws. */
export type FindKey = (header: Header) => Key;

function block(content: Buffer): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(content.length);
  return Buffer.concat([length, content]);
}

const checksumOf = (header: Buffer): Buffer => hash("sha256", header, "buffer");

function keyFor(master: Key, header: Buffer): Key {
  return { id: master.id, secret: derive(master.secret, `backup ${checksumOf(header).toString("hex")}`) };
}

export async function* writeArchive(
  header: Header,
  master: Key,
  entries: AsyncIterable<Entry>,
): AsyncGenerator<Buffer> {
  // The id gives each backup a key of its own.
  const written = Buffer.from(JSON.stringify({ format: FORMAT, id: randomUUID(), ...header }));
  const key = keyFor(master, written);
  let number = 0;
  const pack = async (entry: Stored): Promise<Buffer> =>
    block(seal(key, String(number++), await promisify(gzip)(JSON.stringify(entry), { level: 1 })));

  yield Buffer.concat([MAGIC, block(written), checksumOf(written)]);
  for await (const entry of entries) yield await pack(entry);
  yield await pack({ kind: "end" });
}

/** Gives that many bytes, or fewer at the end. */
type Take = (length: number) => Promise<Buffer>;

function takerOf(chunks: AsyncIterator<Uint8Array>): Take {
  let rest: Uint8Array = Buffer.alloc(0);
  return async (length) => {
    const pieces: Uint8Array[] = [];
    for (let missing = length; missing > 0; ) {
      if (rest.length === 0) {
        const next = await chunks.next();
        if (next.done) break;
        rest = next.value;
      }
      const piece = rest.subarray(0, missing);
      pieces.push(piece);
      rest = rest.subarray(piece.length);
      missing -= piece.length;
    }
    return Buffer.concat(pieces);
  };
}

const damaged = (name: string): BackupFailure =>
  new BackupFailure(
    `${name} is damaged: it does not match its checksums. Use another copy or an older backup.`,
  );

async function takeWhole(take: Take, name: string, length: number): Promise<Buffer> {
  const bytes = await take(length);
  if (bytes.length === length) return bytes;
  throw new BackupFailure(`${name} is cut short. Copy it again, or use an older backup.`);
}

async function takeBlock(take: Take, name: string, maxBytes: number): Promise<Buffer> {
  const length = (await takeWhole(take, name, LENGTH_BYTES)).readUInt32BE();
  if (length > maxBytes) throw damaged(name);
  return takeWhole(take, name, length);
}

function wrongFile(name: string, start: Buffer): BackupFailure {
  const text = start.toString("latin1");
  const hints: [boolean, string][] = [
    [text === "", "It is empty."],
    [
      text.startsWith("PK"),
      "It is a zip: unpack it, or if it is a user's export, import it in the settings.",
    ],
    [text.startsWith("\x1f\x8b"), "It is gzipped: unpack it first."],
    [/^(PGDMP|--)/.test(text), "It looks like a dump of Postgres, for pg_restore or psql."],
  ];
  const hint = hints.find(([applies]) => applies)?.[1] ?? "";
  return new BackupFailure(`${name} is not a backup made by Perto. ${hint}`.trim());
}

async function takeHeader(take: Take, name: string): Promise<{ header: Header; written: Buffer }> {
  const start = await take(MAGIC.length);
  if (!start.equals(MAGIC)) throw wrongFile(name, start);
  const written = await takeBlock(take, name, MAX_HEADER_BYTES);
  if (!checksumOf(written).equals(await takeWhole(take, name, CHECKSUM_BYTES))) throw damaged(name);
  const fields = JSON.parse(written.toString());
  if (fields.format !== FORMAT)
    throw new BackupFailure(`${name} is in a newer release's format. Upgrade Perto to restore it.`);
  return { header: headerSchema.parse(fields), written };
}

/** Hands each entry to `use` in turn. Only when this returns is the file known to be whole. */
export async function readArchive(
  { name, open }: Source,
  findKey: FindKey,
  use: (entry: Entry) => unknown = () => {},
): Promise<Header> {
  const chunks = open()[Symbol.asyncIterator]();
  try {
    const take = takerOf(chunks);
    const { header, written } = await takeHeader(take, name);
    const key = keyFor(findKey(header), written);
    const unpack = (number: number, sealed: Buffer): Buffer => {
      try {
        return unseal(key, String(number), sealed);
      } catch {
        throw damaged(name);
      }
    };
    for (let number = 0; ; number++) {
      const zipped = unpack(number, await takeBlock(take, name, MAX_ENTRY_BYTES));
      const entry: Stored = JSON.parse((await promisify(gunzip)(zipped)).toString());
      if (entry.kind === "end") break;
      await use(entry);
    }
    if ((await take(1)).length > 0) throw damaged(name);
    return header;
  } finally {
    await chunks.return?.();
  }
}
