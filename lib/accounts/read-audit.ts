import { type RawBuilder, type SqlBool, sql } from "kysely";
import { DAY, localDay } from "../config/clock.ts";
import type { AuditDetail } from "../db/staff-tables.ts";
import type { Db } from "../db/tables.ts";
import { AUDIT_TOPICS, type AuditAction, type AuditTopic } from "./audit.ts";
import { accountMatches, idStartsWith, type Named, namesOf } from "./directory.ts";
import { type Paged, placePage } from "./paging.ts";

/** `q` finds the person who did it or to whom it was done. `from` and `to` are days, and both count. */
export type AuditQuery = { q: string; topic?: AuditTopic; from?: string; to?: string; page: number };

export type AuditEntry = {
  seq: string;
  at: Date;
  action: AuditAction;
  actor: Named | null;
  target: Named | null;
  detail: AuditDetail;
};

/** The moment near a day at which `isReached` turns true. Postgres does not know every zone that a browser names. */
function firstMoment(near: string, timeZone: string, isReached: (day: string) => boolean): Date {
  let [before, after] = [Date.parse(near) - DAY, Date.parse(near) + 2 * DAY];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (isReached(localDay(new Date(middle), timeZone))) after = middle;
    else before = middle;
  }
  return new Date(after);
}

/** Newest first. Days are those of `timeZone`. */
export async function listAudit(db: Db, query: AuditQuery, timeZone: string): Promise<Paged<AuditEntry>> {
  const { q, topic, from, to, page } = query;
  const names = (column: string): RawBuilder<SqlBool> =>
    sql`${sql.ref(column)} in (select id from perto.users where ${accountMatches(q)}) or ${idStartsWith(column, q)}`;
  let found = db.selectFrom("auditLog");
  if (q) found = found.where(sql<SqlBool>`(${names("actorId")} or ${names("targetId")})`);
  if (topic) found = found.where("action", "in", AUDIT_TOPICS[topic]);
  if (from)
    found = found.where(
      "at",
      ">=",
      firstMoment(from, timeZone, (day) => day >= from),
    );
  if (to)
    found = found.where(
      "at",
      "<",
      firstMoment(to, timeZone, (day) => day > to),
    );

  const { count } = await found.select((eb) => eb.fn.countAll().as("count")).executeTakeFirstOrThrow();
  const { offset, limit, ...place } = placePage(page, Number(count));
  const rows = await found
    .selectAll()
    .$narrowType<{ action: AuditAction }>()
    .orderBy("seq", "desc")
    .offset(offset)
    .limit(limit)
    .execute();
  const named = await namesOf(
    db,
    rows.flatMap(({ actorId, targetId }) => [actorId, targetId]),
  );
  const items = rows.map(({ actorId, targetId, ...row }) => ({
    ...row,
    actor: actorId ? named(actorId) : null,
    target: targetId ? named(targetId) : null,
  }));
  return { ...place, items };
}

export type OwnAuditEntry = {
  at: Date;
  action: string;
  /** "server" is the command line, or Perto by itself. */
  by: "you" | "staff" | "server";
  to: "you" | "someone else" | null;
  detail: AuditDetail;
};

/** For a person's export: what was done to them and what they did, oldest first. It identifies nobody else. */
export async function auditAbout(db: Db, userId: string): Promise<OwnAuditEntry[]> {
  const rows = await db
    .selectFrom("auditLog")
    .select(["at", "action", "actorId", "targetId", "detail"])
    .where((eb) => eb.or({ actorId: userId, targetId: userId }))
    .orderBy("seq")
    .execute();
  return rows.map(({ at, action, actorId, targetId, detail }) => ({
    at,
    action,
    by: actorId === userId ? "you" : actorId ? "staff" : "server",
    to: targetId === userId ? "you" : targetId ? "someone else" : null,
    detail,
  }));
}
