import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Person } from "../../accounts/people.ts";
import type { Services } from "../../conversation/services.ts";
import type { Db } from "../../db/tables.ts";
import { toAvatar } from "../../persona/avatar.ts";
import { checkDraft } from "../../persona/check.ts";
import { isObject, type JsonObject, labelsOf } from "../../persona/extras.ts";
import { MAX_BYTES_PER_USER, MAX_CARD_DEPTH, MAX_PAGES } from "../../persona/limits.ts";
import { inMegabytes, refusalsIn } from "../../persona/refusal.ts";
import { PERSONA_COLUMNS, revisionOf, toPersona } from "../../persona/rows.ts";
import { insertPersona, type Saving } from "../../persona/save.ts";
import type { Persona } from "../../persona/schema.ts";
import { folderOfPersona } from "../export/layout.ts";
import type { Archive } from "./archive.ts";

/** One of the person's own in an export. `persona` has the export's slug. `fresh` is null if they have her already. */
export type IncomingPersona = { persona: Persona; fresh: { saving: Saving; avatar: Buffer | null } | null };

const isShallow = (value: unknown, depth: number): boolean =>
  typeof value !== "object" ||
  (depth > 0 && Object.values(value ?? {}).every((each) => isShallow(each, depth - 1)));

const object = z.custom<JsonObject>((value) => isObject(value) && isShallow(value, MAX_CARD_DEPTH + 2));

const personaRow = z.object({
  definition: object,
  extras: z.object({ card: object, entries: z.record(z.string(), object) }).nullable(),
  avatar: z.string().nullable(),
});

const withoutNulls = (row: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));

/** Checks each as any save does. One that the person still has here is left as she is now. */
export async function readPersonas(
  { db, clock, analysers }: Services,
  person: Person,
  archive: Archive,
): Promise<IncomingPersona[]> {
  const refuse = refusalsIn(person.locale);
  const own = await db
    .selectFrom("personas")
    .select(PERSONA_COLUMNS)
    .where("authorId", "=", person.id)
    .execute();
  const unmatched = new Set(own);
  const incoming: IncomingPersona[] = [];
  let bytes = 0;
  for (const slug of archive.personas) {
    const folder = folderOfPersona(slug);
    const { definition, extras, avatar } = await archive.only(`${folder}persona`, personaRow);
    const pages: JsonObject[] = [];
    bytes += JSON.stringify([definition, extras]).length;
    for await (const { rows } of archive.parts(`${folder}pages`, object)) {
      pages.push(...rows.map(withoutNulls));
      bytes += JSON.stringify(rows).length;
      if (pages.length > MAX_PAGES) throw refuse("tooManyEntries", MAX_PAGES);
      if (bytes > 2 * MAX_BYTES_PER_USER) throw refuse("quota", inMegabytes(MAX_BYTES_PER_USER));
    }
    const draft = checkDraft({ definition, pages }, analysers, refuse, extras ? labelsOf(extras) : []);
    const revision = revisionOf(draft);
    const existing =
      own.find((row) => row.slug === slug) ??
      unmatched.values().find((row) => row.revision === revision && !archive.personas.includes(row.slug));
    if (existing) {
      unmatched.delete(existing);
      incoming.push({ persona: { ...toPersona(existing), slug }, fresh: null });
      continue;
    }
    const saving = { authorId: person.id, draft, extras, now: clock.now(), refuse };
    incoming.push({
      persona: { ...draft.definition, slug, id: randomUUID(), revision, state: "private" },
      fresh: { saving, avatar: avatar ? await toAvatar(Buffer.from(avatar, "base64")) : null },
    });
  }
  return incoming;
}

/** The person must be locked. Gives the slug that each has here, by her id. */
export async function storePersonas(
  trx: Db,
  personId: string,
  incoming: IncomingPersona[],
): Promise<Map<string, string>> {
  for (const { persona, fresh } of incoming)
    if (fresh) await insertPersona(trx, fresh.saving, fresh.avatar, persona.id);
  const own = await trx
    .selectFrom("personas")
    .select(["id", "slug"])
    .where("authorId", "=", personId)
    .execute();
  return new Map(own.map(({ id, slug }) => [id, slug]));
}
