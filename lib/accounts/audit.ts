import type { AuditDetail } from "../db/staff-tables.ts";
import type { Db } from "../db/tables.ts";

/** The actions, as the log is filtered. Each has a sentence under `staff.audit.did` in the catalogs. */
export const AUDIT_TOPICS = {
  roles: ["admin_claimed", "role_changed", "staff_left"],
  accounts: ["account_erased"],
  requests: [
    "request_made",
    "request_approved",
    "request_declined",
    "request_withdrawn",
    "request_lapsed",
    "request_voided",
  ],
  invitations: ["invitation_made", "invitation_revoked"],
  signIn: ["signed_out", "reset_link_made", "second_factor_enrolled", "second_factor_cleared"],
  reviews: ["flag_cleared", "age_lock_lifted"],
  personas: ["persona_published", "persona_reviewed", "persona_declined", "persona_unpublished"],
  setup: ["model_changed", "model_tested", "models_listed", "keys_rotated"],
  dashboard: ["dashboard_viewed", "dashboard_downloaded"],
} as const;

export type AuditTopic = keyof typeof AUDIT_TOPICS;

export type AuditAction = (typeof AUDIT_TOPICS)[AuditTopic][number];

export const TOPIC_OF = Object.fromEntries(
  Object.entries(AUDIT_TOPICS).flatMap(([topic, actions]) => actions.map((action) => [action, topic])),
) as Record<AuditAction, AuditTopic>;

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
