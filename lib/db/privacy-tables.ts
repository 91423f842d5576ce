/** `id` is a user's for an account, and a conversation's for a relationship. */
export type Erasure = { id: string; kind: "account" | "relationship"; ownerId: string; at: Date };

export type PrivacyTables = { unlistedErasures: Erasure };
