import type { ColumnType, Generated } from "kysely";

export type PersonaState = "bundled" | "private" | "offered" | "published" | "retired";

/** Columns that join those in tables.ts. */
export type PersonaTables = {
  personas: {
    authorId: string | null;
    state: Generated<PersonaState>;
    extras: string | null;
    avatar: Uint8Array | null;
    bytes: Generated<number>;
    updatedAt: Date | null;
  };
  pages: { position: number; title: string | null; lore: ColumnType<unknown, string | null, string | null> };
};
