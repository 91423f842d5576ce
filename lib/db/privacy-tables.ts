/** `id` is a user's for an account, a conversation's for a relationship, and a room member's for a membership. */
export type Erasure = {
  id: string;
  kind: "account" | "relationship" | "membership" | "persona";
  ownerId: string;
  at: Date;
};

export type PrivacyTables = { unlistedErasures: Erasure };
