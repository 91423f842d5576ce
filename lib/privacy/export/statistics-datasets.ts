import { dateOf } from "../../insights/calendar.ts";
import { unsealSigns } from "../../insights/signs.ts";
import { computed, type Dataset } from "./dataset.ts";

const DAY = computed("The day, in UTC.", "day", (day) => dateOf(Number(day)));
const COUNTING = "It only keeps a message or a sitting from being counted twice.";

/** What the dashboard holds of a relationship, from the days when statistics had consent. An import takes none of it. */
export const STATISTICS_DATASETS: Dataset[] = [
  {
    file: "statistics",
    table: "activityDays",
    about: "What was counted for the dashboard, by day.",
    owner: "conversationId",
    order: ["day"],
    fields: {
      day: DAY,
      messages: "How many messages you sent.",
      sittings: "How many sittings you began.",
      replies: "How many replies you got.",
      inputTokens: "How many tokens the model read.",
      outputTokens: "How many it wrote.",
      unreported: "For how many replies the model gave no count of tokens.",
      personal: "How many of the persona's personal pages were recalled.",
      relational: "The same for relational pages.",
      experiential: "The same for experiential pages.",
      fantasy: "The same for daydreams.",
      errors: "The cause of each reply that failed.",
      firstTextMs: "For each reply, the wait for its first words, in milliseconds.",
      wholeReplyMs: "For each reply, the wait for its end.",
    },
    leftOut: {
      userId: "It is you.",
      personaId: "The folder's name says who it is with.",
      lot: "A random number, for drawing a sample of waits.",
    },
  },
  {
    file: "return-statistics",
    table: "activityTrails",
    about: "What the dashboard's return rates are worked out from.",
    owner: "conversationId",
    order: ["conversationId"],
    fields: {
      days: computed("The days on which you wrote, in UTC.", "days", (days) =>
        (days as number[]).map(dateOf),
      ),
    },
    leftOut: { lastSeq: COUNTING, sittingStartedAt: COUNTING },
  },
  {
    file: "wellbeing",
    table: "wellbeingDays",
    about: "What waits to be counted in the dashboard's wellbeing figures. It goes once its week is.",
    owner: "conversationId",
    order: ["day"],
    fields: {
      day: DAY,
      signs: {
        about:
          "Whether the day had a long sitting, a late night, or a message that brought up the crisis card.",
        column: "sealedSigns",
        read: (row, { id, vault }) =>
          unsealSigns(
            vault.instance,
            { conversationId: id, day: Number(row.day) },
            row.sealedSigns as Uint8Array,
          ),
      },
    },
  },
];
