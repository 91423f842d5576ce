export type AgeColumns = { ageLock: string | null; ageLockedAt: Date | null; ageCheckedAt: Date | null };

export type WellbeingTables = {
  liftedAgeLocks: { code: string; at: Date };
  usageDays: { userId: string; day: string; spentMs: number; lateMs: number; longestSittingMs: number };
  sittings: {
    userId: string;
    startedAt: Date;
    lastAt: Date;
    aiNoticeAt: Date;
    aiNoticeFor: string;
    noNudgeUntil: Date | null;
    nudgeFor: string | null;
  };
};
