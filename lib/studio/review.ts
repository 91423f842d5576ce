import { sql } from "kysely";
import { recordAudit } from "../accounts/audit.ts";
import { type Named, namesOf } from "../accounts/directory.ts";
import type { Db } from "../db/tables.ts";
import type { Localized } from "../i18n/locale.ts";
import type { Editor } from "../persona/access.ts";
import type { Workshop } from "../persona/authoring.ts";
import { publishPersona, unpublishPersona } from "../persona/publishing.ts";
import { refusalsIn } from "../persona/refusal.ts";

// An author's edits to a published persona take effect at once. The audit log says which version an admin last
// read, so one that has changed since goes back on the admins' list.

export type Standing = "offered" | "changed" | "published";

export type Submission = {
  slug: string;
  name: string;
  tagline: Localized;
  standing: Standing;
  author: Named;
};

type Parts = Pick<Workshop, "db" | "clock">;

/** The picture counts, and is no part of the revision. */
const VERSION = sql<string>`personas.revision || '/' || coalesce(encode(sha256(personas.avatar), 'hex'), '')`;

const STANDING = sql<Standing>`case
  when personas.state = 'offered' then 'offered'
  when ${VERSION} = (
    select detail ->> 'version' from perto.audit_log
    where action in ('persona_published', 'persona_reviewed') and detail ->> 'persona' = personas.id::text
    order by seq desc limit 1
  ) then 'published'
  else 'changed' end`;

/** All that are offered or published. A private one is on no admin's list. */
export async function listSubmissions(db: Db): Promise<Submission[]> {
  const rows = await db
    .selectFrom("personas")
    .select(["slug", "authorId", STANDING.as("standing")])
    .select([
      sql<string>`definition ->> 'name'`.as("name"),
      sql<Localized>`definition -> 'tagline'`.as("tagline"),
    ])
    .where("state", "in", ["offered", "published"])
    .$narrowType<{ authorId: string }>()
    .orderBy("updatedAt")
    .execute();
  const nameOf = await namesOf(
    db,
    rows.map(({ authorId }) => authorId),
  );
  return rows.map(({ authorId, ...row }) => ({ ...row, author: nameOf(authorId) }));
}

export async function countAwaitingReview(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom("personas")
    .select(sql<number>`count(*)::integer`.as("count"))
    .where("state", "in", ["offered", "published"])
    .where(STANDING, "<>", "published")
    .executeTakeFirstOrThrow();
  return count;
}

/** Read it before the persona itself: an edit between the two then makes an approval fail, and not cover it. */
export function versionOf(
  db: Db,
  slug: string,
): Promise<{ version: string; standing: Standing } | undefined> {
  return db
    .selectFrom("personas")
    .select([VERSION.as("version"), STANDING.as("standing")])
    .where("slug", "=", slug)
    .where("state", "in", ["offered", "published"])
    .executeTakeFirst();
}

/** Publishes the version that the admin read, or records that they have read a published one again. */
export async function approve(parts: Parts, admin: Editor, slug: string, version: string): Promise<void> {
  const refuse = refusalsIn(admin.locale);
  await publishPersona(parts, admin, slug, undefined, async (trx, { persona, authorId }) => {
    const current = await versionOf(trx, persona.slug);
    if (current?.version !== version) throw refuse("changed");
    if (current.standing === "published") return;
    const action = persona.state === "published" ? "persona_reviewed" : "persona_published";
    const detail = { persona: persona.id, version };
    await recordAudit(trx, { actorId: admin.id, action, targetId: authorId, detail }, parts.clock.now());
  });
}

/** Declines an offer or unpublishes. Either way the persona is its author's alone again. */
export function turnDown(parts: Parts, admin: Editor, slug: string): Promise<void> {
  return unpublishPersona(parts, admin, slug, async (trx, { persona, authorId }) => {
    if (persona.state === "private") return;
    const action = persona.state === "published" ? "persona_unpublished" : "persona_declined";
    const detail = { persona: persona.id };
    await recordAudit(trx, { actorId: admin.id, action, targetId: authorId, detail }, parts.clock.now());
  });
}
