import { randomBytes, randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../db/tables.ts";
import { fold } from "../i18n/words.ts";
import type { Draft } from "./draft.ts";
import type { Extras } from "./extras.ts";
import { MAX_BYTES_PER_USER, MAX_PERSONA_BYTES, MAX_PERSONAS_PER_USER } from "./limits.ts";
import { inMegabytes, type Refuse } from "./refusal.ts";
import { PERSONA_COLUMNS, revisionOf, toPersona, writePages } from "./rows.ts";
import type { Persona } from "./schema.ts";

/** A draft that has passed `checkDraft`, with what goes with it. The author's row must be locked. */
export type Saving = { authorId: string; draft: Draft; extras: Extras | null; now: Date; refuse: Refuse };

const MAX_STEM_LENGTH = 32;

/** Lower case, with hyphens between words. */
export function slugOf(name: string, fallback: string): string {
  const stem = (fold(name).match(/[a-z0-9]+/g) ?? []).join("-");
  return stem.slice(0, MAX_STEM_LENGTH).replace(/-$/, "") || fallback;
}

/** Always random, so that it tells nothing of which others exist and cannot be guessed. */
const newSlug = (name: string): string => `${slugOf(name, "persona")}--${randomBytes(6).toString("hex")}`;

type Values = { revision: string; definition: string; extras: string | null; bytes: number; updatedAt: Date };

async function valuesOf(trx: Db, saving: Saving, replacedId?: string): Promise<Values> {
  const { authorId, draft, extras, now, refuse } = saving;
  const entries = Object.entries(extras?.entries ?? {}).filter(([id]) =>
    draft.pages.some((page) => page.id === id),
  );
  const kept = extras && JSON.stringify({ card: extras.card, entries: Object.fromEntries(entries) });
  const bytes = Buffer.byteLength(JSON.stringify(draft)) + Buffer.byteLength(kept ?? "");
  if (bytes > MAX_PERSONA_BYTES) throw refuse("personaTooLarge", inMegabytes(MAX_PERSONA_BYTES));

  const others = await trx
    .selectFrom("personas")
    .select([
      sql<number>`count(*)::integer`.as("count"),
      sql<number>`coalesce(sum(bytes), 0)::integer`.as("bytes"),
    ])
    .where("authorId", "=", authorId)
    .where("id", "is distinct from", replacedId ?? null)
    .executeTakeFirstOrThrow();
  if (others.count >= MAX_PERSONAS_PER_USER) throw refuse("tooMany", MAX_PERSONAS_PER_USER);
  if (others.bytes + bytes > MAX_BYTES_PER_USER) throw refuse("quota", inMegabytes(MAX_BYTES_PER_USER));
  const definition = JSON.stringify(draft.definition);
  return { revision: revisionOf(draft), definition, extras: kept, bytes, updatedAt: now };
}

export async function insertPersona(
  trx: Db,
  saving: Saving,
  avatar: Uint8Array | null,
  id: string = randomUUID(),
): Promise<Persona> {
  const { authorId, draft } = saving;
  const values = await valuesOf(trx, saving);
  const row = await trx
    .insertInto("personas")
    .values({ ...values, id, slug: newSlug(draft.definition.name), authorId, state: "private", avatar })
    .returning(PERSONA_COLUMNS)
    .executeTakeFirstOrThrow();
  await writePages(trx, row.id, draft.pages);
  return toPersona(row);
}

export async function rewritePersona(trx: Db, id: string, saving: Saving): Promise<Persona> {
  const row = await trx
    .updateTable("personas")
    .set(await valuesOf(trx, saving, id))
    .where("id", "=", id)
    .returning(PERSONA_COLUMNS)
    .executeTakeFirstOrThrow();
  await writePages(trx, id, saving.draft.pages);
  return toPersona(row);
}

export async function extrasOf(db: Db, id: string): Promise<Extras | null> {
  const row = await db.selectFrom("personas").select("extras").where("id", "=", id).executeTakeFirst();
  return JSON.parse(row?.extras ?? "null");
}
