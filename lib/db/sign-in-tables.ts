import type { Generated } from "kysely";

/** A `known_password` is one typed in a browser that has signed in to that account before. */
export type GuessKind = "password" | "known_password" | "code";

export type SignInTables = {
  /** What two-step sign-in adds to the table. */
  users: { twoFactorEnabled: Generated<boolean> };
  sessions: {
    id: string;
    userId: string;
    ipAddress: string | null;
    userAgent: string | null;
    codePassedAt: Date | null;
    createdAt: Date;
    updatedAt: Date;
    expiresAt: Date;
  };
  twoFactors: { userId: string; verified: boolean; spentCodes: Generated<string[]> };
  guesses: { account: string; kind: GuessKind; count: number; lastAt: Date };
};
