import type { Generated } from "kysely";

/** Key rotation and retention. */
export type UpkeepTables = {
  keyRotation: { masterSince: Date; userGeneration: Generated<number>; usersSince: Date };
  keyHolders: { id: string; masterId: string; seenAt: Date };
  lastUses: {
    userId: string;
    usedAt: Date;
    warnedAt: Date | null;
    warnedDays: Generated<number>;
    countedAt: Date | null;
    missedWarningAt: Date | null;
  };
};
