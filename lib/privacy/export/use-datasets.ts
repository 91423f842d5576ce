import type { Dataset } from "./dataset.ts";

/** When and how much a person has used Perto. An import takes none of it. */
export const USE_DATASETS: Dataset[] = [
  {
    file: "time-spent",
    table: "usageDays",
    about: "The time that you spent chatting, by day.",
    owner: "userId",
    order: ["day"],
    fields: {
      day: "The day, in your time zone then.",
      spentMs: "The time in all, in milliseconds.",
      lateMs: "How much of it was late at night.",
      longestSittingMs: "The longest sitting.",
    },
  },
  {
    file: "sitting",
    table: "sittings",
    about: "Your latest sitting, and when the app last spoke up.",
    owner: "userId",
    order: ["userId"],
    fields: {
      startedAt: "When it began.",
      lastAt: "When you last wrote in it.",
      aiNoticeAt: "When you were last reminded that she is an AI.",
      aiNoticeFor: "The message that the reminder came with.",
      noNudgeUntil: "Until when there will be no other nudge toward people.",
      nudgeFor: "The message that the latest nudge came with.",
    },
  },
  {
    file: "last-use",
    table: "lastUses",
    about: "When the account was last used, which decides when an unused one is erased.",
    owner: "userId",
    order: ["userId"],
    fields: {
      usedAt: "When it was last used.",
      warnedAt: "When the warning before its erasure began.",
      warningDelivered: "Whether it was mailed to you.",
      warnedDays: "How many days of that warning have passed.",
      countedAt: "When the latest of them was counted.",
      missedWarningAt: "The date of a warning that your return cancelled, until you have read of it.",
    },
  },
];
