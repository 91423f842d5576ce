import { randomUUID } from "node:crypto";
import { z } from "zod";
import { requireNoBarrier } from "../../accounts/barrier.ts";
import { changeProfile, type Person } from "../../accounts/people.ts";
import { nameSchema, profileChangeSchema } from "../../accounts/profile.ts";
import { requireAgeCheck } from "../../care/age/check.ts";
import { MAX_EXPORT_ROWS } from "../../config/limits.ts";
import { Problem } from "../../config/problem.ts";
import type { Services } from "../../conversation/services.ts";
import type { Db } from "../../db/tables.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { changeUserMessageCount, LOG_START } from "../../messages/log.ts";
import { allPersonas } from "../../persona/store.ts";
import { replayStanding, saveStanding } from "../../progression/store.ts";
import { createConversationKey, openConversationKey } from "../../vault/vault.ts";
import { deleteConversation, finishErasure, lockOwner } from "../erase.ts";
import { openArchive } from "./archive.ts";
import { type IncomingPersona, readPersonas, storePersonas } from "./personas.ts";
import { type Refuse, refusalsIn } from "./refusal.ts";
import { type Incoming, openRelationship } from "./relationship.ts";
import type { ImportedExport } from "./report.ts";
import { writeLists } from "./write-lists.ts";

type Counted = Incoming & { messages: number; userMessages: number };

// Named one by one, so that nothing which is added to a profile can be granted by a file.
const settingsRow = profileChangeSchema.pick({
  locale: true,
  timeZone: true,
  country: true,
  showsProgress: true,
  theme: true,
  replyLength: true,
  dailyCapMinutes: true,
});

const holdsOnlyGreeting = (log: { lastSeq: number; lastImportedSeq: number }): boolean =>
  log.lastSeq <= 1 && log.lastImportedSeq === LOG_START;

/** Reads every row once, so that the transaction is not held open to find a mistake. */
async function checkAll(relationships: Incoming[]): Promise<Counted[]> {
  const counted = relationships.map((incoming) => ({ ...incoming, messages: 0, userMessages: 0 }));
  let total = 0;
  for (const each of counted) {
    for (const list of each.lists) {
      for await (const { rows } of each.parts(list)) {
        total += rows.length;
        if (total > MAX_EXPORT_ROWS) throw new Problem("export_too_large");
        if (list === "messages") each.messages += rows.length;
        each.userMessages += rows.filter((row) => "role" in row && row.role === "user" && row.seq > 0).length;
      }
    }
  }
  return counted;
}

async function createEmpty(
  { vault }: Services,
  trx: Db,
  ownerId: string,
  from: Incoming,
): Promise<Conversation> {
  const { persona, conversation, tone } = from;
  const [id, keyId] = [randomUUID(), await createConversationKey(trx, vault, ownerId)];
  await trx
    .insertInto("conversations")
    .values({ ...conversation, id, ownerId, keyId, personaId: persona.id, restoredSeq: conversation.lastSeq })
    .execute();
  await trx.insertInto("members").values({ conversationId: id, userId: ownerId }).execute();
  await trx.insertInto("relationships").values({ conversationId: id, tone }).execute();
  return { id, ownerId, persona, key: await openConversationKey(trx, vault, keyId) };
}

/** All of them or none. `replaced` are the conversations that held only her greeting. */
function store(
  services: Services,
  ownerId: string,
  authored: IncomingPersona[],
  relationships: Counted[],
  refuse: Refuse,
): Promise<{ stored: ImportedExport["relationships"]; replaced: string[]; slugs: Map<string, string> }> {
  const { db, jobs, clock, settings } = services;
  return db.transaction().execute(async (trx) => {
    if (!(await lockOwner(trx, ownerId))) throw new Problem("sign_in_required");
    const owned = await trx
      .selectFrom("conversations")
      .selectAll()
      .where("ownerId", "=", ownerId)
      .forUpdate()
      .execute();
    const slugs = await storePersonas(trx, ownerId, authored);
    const result: Awaited<ReturnType<typeof store>> = { stored: [], replaced: [], slugs };
    for (const incoming of relationships) {
      const { id: personaId, name } = incoming.persona;
      const slug = slugs.get(personaId) ?? incoming.persona.slug;
      const existing = owned.find((each) => each.personaId === personaId);
      if (existing && holdsOnlyGreeting(incoming.conversation)) continue;
      if (existing && !holdsOnlyGreeting(existing)) throw refuse("exists", name);
      if (existing) {
        await deleteConversation(trx, existing.id, clock.now());
        result.replaced.push(existing.id);
      }
      const conversation = await createEmpty(services, trx, ownerId, incoming);
      await writeLists({ trx, conversation, withLevels: settings.importsLevels, refuse }, incoming);
      await changeUserMessageCount(trx, conversation.id, incoming.userMessages);
      const standing = await replayStanding(trx, conversation);
      await saveStanding(trx, conversation.id, standing);
      await jobs.enqueue(trx, "reflect", conversation.id);
      result.stored.push({ persona: slug, name, messages: incoming.messages, level: standing.level });
    }
    return result;
  });
}

/** Brings an export into a person's account. It grants nothing: no role, no adulthood and no consent. */
export async function importExport(
  services: Services,
  person: Person,
  zip: Uint8Array,
): Promise<ImportedExport> {
  const { db, jobs, clock, settings } = services;
  requireNoBarrier(person);
  await requireAgeCheck(services, person);
  if (!person.consents.memory) throw new Problem("memory_off");
  const refuse = refusalsIn(person.locale);
  const archive = await openArchive(zip, refuse);
  const authored = await readPersonas(services, person, archive);
  const others = (await allPersonas(db)).filter(({ slug }) => !archive.personas.includes(slug));
  const personas = [...others, ...authored.map(({ persona }) => persona)].filter(({ slug }) =>
    archive.relationships.includes(slug),
  );
  const unknownPersonas = archive.relationships.filter(
    (slug) => !personas.some((each) => each.slug === slug),
  );
  if (personas.length + authored.length === 0)
    throw refuse(unknownPersonas.length > 0 ? "personas" : "empty", unknownPersonas.join(", "));

  const { name } = await archive.only("account", z.object({ name: nameSchema }));
  const profile = await archive.only("settings", settingsRow);
  const relationships = await checkAll(
    await Promise.all(personas.map((each) => openRelationship(archive, each))),
  );
  const { stored, replaced, slugs } = await store(services, person.id, authored, relationships, refuse);
  await finishErasure(services, replaced);
  // A daily limit that they have set here is theirs to change, and not a file's.
  const dailyCapMinutes = person.dailyCapMinutes ?? profile.dailyCapMinutes;
  await changeProfile(db, person.id, { ...profile, dailyCapMinutes, name: name || undefined }, clock.now());
  jobs.wake();
  const own = authored.map(({ persona }) => ({
    slug: slugs.get(persona.id) ?? persona.slug,
    name: persona.name,
  }));
  return {
    relationships: stored,
    ...(own.length > 0 && { personas: own }),
    unknownPersonas,
    levelsKept: settings.importsLevels,
  };
}
