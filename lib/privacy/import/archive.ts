import { createHash } from "node:crypto";
import { z } from "zod";
import { MAX_EXPORT_FILE_BYTES, MAX_EXPORT_UNPACKED_BYTES } from "../../config/limits.ts";
import { Problem } from "../../config/problem.ts";
import { parseJson } from "../../messages/sillytavern/fields.ts";
import { MAX_PERSONAS_PER_USER } from "../../persona/limits.ts";
import { PAGE_ROWS } from "../export/dataset.ts";
import { CHECKSUMS, FORMAT, MANIFEST, partName, VERSION } from "../export/layout.ts";
import type { Refuse } from "./refusal.ts";
import { listZip, unpack, type ZipEntry } from "./unzip.ts";

export type Part<Row> = { name: string; rows: Row[] };

/** An export whose checksums are right. */
export type Archive = {
  relationships: string[];
  /** The slugs of the person's own. */
  personas: string[];
  /** A list's parts in order, each checked against `row`. */
  parts<Row>(path: string, row: z.ZodType<Row>): AsyncGenerator<Part<Row>>;
  /** For a list that has exactly one row. */
  only<Row>(path: string, row: z.ZodType<Row>): Promise<Row>;
};

type Entries = Map<string, ZipEntry>;

// Room for some rows added by hand, within what one statement can insert.
const MAX_PART_ROWS = 2 * PAGE_ROWS;
const CHECKSUM_LINE = /^([\da-f]{64}) [ *](?:\.\/)?(.+)$/;

const slugs = (max: number): z.ZodType<string[]> =>
  z
    .array(z.string().max(100))
    .max(max)
    .refine((all) => new Set(all).size === all.length);

const manifestSchema = z.object({
  relationships: slugs(1000),
  personas: slugs(MAX_PERSONAS_PER_USER).default([]),
});

/** Unpacked and packed again, an export may have gained a folder around it. */
function entriesOf(bytes: Uint8Array, refuse: Refuse): Entries {
  const entries = listZip(bytes, refuse);
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_EXPORT_UNPACKED_BYTES)
    throw new Problem("export_too_large");
  const manifest = entries.find(({ name }) => name.split("/").at(-1) === MANIFEST);
  if (!manifest) throw refuse("foreign");
  const root = manifest.name.slice(0, -MANIFEST.length);
  const inside = entries.filter(({ name }) => name.startsWith(root));
  return new Map(inside.map((entry) => [entry.name.slice(root.length), entry]));
}

async function readText(entries: Entries, name: string, refuse: Refuse): Promise<string> {
  const entry = entries.get(name);
  if (!entry) throw refuse("missing", name);
  if (entry.size > MAX_EXPORT_FILE_BYTES) throw refuse("longFile", name);
  return new TextDecoder().decode(Buffer.concat(await Array.fromAsync(unpack(entry, refuse))));
}

/** Gives the names that have a checksum. */
async function verifyChecksums(entries: Entries, refuse: Refuse): Promise<Set<string>> {
  const verified = new Set<string>();
  for (const [line] of (await readText(entries, CHECKSUMS, refuse)).matchAll(/[^\r\n]+/g)) {
    const [, expected, name = ""] = CHECKSUM_LINE.exec(line) ?? [];
    if (!expected || verified.has(name)) throw refuse("invalid", CHECKSUMS);
    const entry = entries.get(name);
    if (!entry) throw refuse("missing", name);
    const hash = createHash("sha256");
    for await (const chunk of unpack(entry, refuse)) hash.update(chunk);
    if (hash.digest("hex") !== expected) throw refuse("checksum", name);
    verified.add(name);
  }
  return verified;
}

export async function openArchive(bytes: Uint8Array, refuse: Refuse): Promise<Archive> {
  const entries = entriesOf(bytes, refuse);
  const manifest = Object(parseJson(await readText(entries, MANIFEST, refuse)));
  if (manifest.format !== FORMAT) throw refuse("foreign");
  if (manifest.version !== VERSION) throw refuse("version");
  const verified = await verifyChecksums(entries, refuse);
  if (!verified.has(MANIFEST)) throw refuse("checksum", MANIFEST);

  function check<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw refuse("invalid", [where, parsed.error.issues[0]?.path.join(".")].filter(Boolean).join(", "));
  }

  async function* parts<Row>(path: string, row: z.ZodType<Row>): AsyncGenerator<Part<Row>> {
    for (let part = 1; part === 1 || entries.has(partName(path, part)); part++) {
      const name = partName(path, part);
      const rows = parseJson(await readText(entries, name, refuse));
      if (!verified.has(name)) throw refuse("checksum", name);
      if (!Array.isArray(rows)) throw refuse("invalid", name);
      if (rows.length > MAX_PART_ROWS) throw refuse("longFile", name);
      yield { name, rows: rows.map((each, index) => check(row, each, `${name} #${index + 1}`)) };
    }
  }

  return {
    ...check(manifestSchema, manifest, MANIFEST),
    parts,
    async only(path, row) {
      const [first, second] = (await parts(path, row).next()).value.rows;
      if (first === undefined || second !== undefined) throw refuse("invalid", partName(path, 1));
      return first;
    },
  };
}
