import type { AuditDetail } from "../db/staff-tables.ts";
import type { Db } from "../db/tables.ts";

/** Each has a sentence under `audit.did` in the catalogs. */
export const AUDIT_ACTIONS = [
  "admin_claimed",
  "role_changed",
  "account_erased",
  "signed_out",
  "request_made",
  "request_approved",
  "request_declined",
  "request_withdrawn",
  "request_lapsed",
  "request_voided",
  "invitation_made",
  "invitation_revoked",
  "model_changed",
  "model_tested",
  "models_listed",
  "flag_cleared",
  "age_lock_lifted",
  "keys_rotated",
  "dashboard_viewed",
  "dashboard_downloaded",
  "reset_link_made",
  "second_factor_enrolled",
  "second_factor_cleared",
] as const;

export type AuditAction = (typeof AUDIT_ACTIONS)[number];

export type AuditRecord = {
  /** Null for the command line, and for what Perto does by itself. */
  actorId: string | null;
  action: AuditAction;
  /** The person that it was done to. */
  targetId?: string | null;
  detail?: AuditDetail;
};

/** Give it the action's own transaction. Of a person's views of the dashboard, only each day's first (in UTC) is kept. */
export async function recordAudit(db: Db, { detail = {}, ...record }: AuditRecord, now: Date): Promise<void> {
  await db
    .insertInto("auditLog")
    .values({ ...record, detail: JSON.stringify(detail), at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
