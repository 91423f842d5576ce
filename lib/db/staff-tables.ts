import type { ColumnType, Generated, GeneratedAlways } from "kysely";

type Role = "user" | "analyst" | "admin";

export type RequestKind = "erase" | "grant_admin" | "remove_admin";

/** Ids, roles, hosts and the like. Never a name, an address, a key, search words or anything that was said. */
export type AuditDetail = Record<string, string | number | boolean | null | undefined>;

/** The audit log, and what waits for a second admin. */
export type StaffTables = {
  auditLog: {
    seq: GeneratedAlways<string>;
    at: Date;
    actorId: string | null;
    action: string;
    targetId: string | null;
    detail: ColumnType<AuditDetail, string, never>;
  };
  staffRequests: {
    id: Generated<string>;
    kind: RequestKind;
    requesterId: string;
    targetId: string;
    role: Role | null;
    expiresAt: Date;
  };
  // Columns that join those in tables.ts.
  invitations: { id: Generated<string> };
  users: { createdAt: Generated<Date> };
};
