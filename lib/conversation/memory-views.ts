import { z } from "zod";
import { MOVES } from "../memory/procedural/moves.ts";
import { CATEGORIES } from "../memory/semantic/claim.ts";
import { memoryView } from "./views.ts";

// What leaves the server about memory. Like `views.ts`, these also describe the API.

const time = z.iso.datetime();

export const factView = z.object({
  id: z.string(),
  category: z
    .enum([...CATEGORIES, "insight"])
    .describe("An insight is about which kind of reply suits the user."),
  text: z.string(),
  tags: z.array(z.string()).describe("Words to find it by, often in both languages."),
  confidence: z.number(),
  pinned: z.boolean(),
  byUser: z.boolean().describe("The user wrote or corrected it."),
  date: z.iso.date().nullable().describe("The day that a plan or an event is for."),
  since: time,
  until: time.nullable().describe("When another fact superseded it."),
  messageIds: z.array(z.uuid()).describe("The messages that it came from, oldest first."),
});

export const summaryView = z.object({
  id: z.uuid(),
  text: z.string(),
  at: time.describe("When its block of messages began."),
  isQuotes: z
    .boolean()
    .describe("It is the user's own key sentences, as the chat model has not written one."),
  messageIds: z.array(z.uuid()).describe("Its block, oldest first."),
});

export const knowledgeView = z.object({
  facts: z.array(factView).describe("Best first for a search. Otherwise pinned first, then the newest."),
  summaries: z.array(summaryView).describe("The latest, newest first."),
  moves: z
    .array(z.object({ move: z.enum(MOVES), score: z.number(), tries: z.int() }))
    .describe("Best first."),
  unread: z
    .object({
      waiting: z.int(),
      failed: z.int(),
    })
    .describe("Messages that the chat model has yet to read for facts, and those that it could not."),
});

/** What was in her notes for one reply, less what has since been deleted or forgotten. */
export const receiptView = z.object({
  facts: z.array(factView),
  episodes: z.array(memoryView),
  summaries: z.array(summaryView),
  pages: z.array(
    z.object({
      subject: z.string(),
      text: z.string().nullable().describe("Null until she has told it."),
      messageIds: z.array(z.uuid()).describe("The replies in which she told it."),
    }),
  ),
  move: z.enum(MOVES).nullable(),
});

const quote = z.object({ messageId: z.uuid(), text: z.string() });
const side = z.enum(["user", "assistant"]);
const topicView = z.object({
  topic: z.string(),
  messageId: z.uuid().describe("The message that opened it."),
  at: time,
});

export const contextView = z.object({
  topic: z.string().nullable(),
  subtopics: z.array(z.string()),
  path: z.array(z.string()).describe("The latest topics, oldest first."),
  switches: z.int(),
  emotion: z.enum(["neutral", "happy", "sad", "anxious", "angry", "tired"]),
  pattern: z.enum(["questioner", "narrator", "disagreeing"]).nullable(),
  unanswered: z.array(quote.extend({ by: side })),
  knows: z.array(z.string()),
  keyMessage: quote.nullable(),
  contradictions: z.array(z.object({ earlier: quote, later: quote, by: side })),
  related: z.array(topicView).describe("Earlier topics that resemble this one."),
  timeline: z
    .array(topicView.extend({ messages: z.int(), keyMessages: z.array(quote) }))
    .describe("The latest 50 topics, newest first."),
  messages: z
    .array(
      quote.extend({
        role: side,
        parentId: z.uuid().nullable(),
        change: z.enum(["none", "deepens", "aside", "shift", "return"]),
        relevance: z.number(),
      }),
    )
    .describe("The latest 20, newest first."),
});

export const importReport = z.object({
  imported: z.int(),
  duplicates: z.int().describe("Messages that were here already."),
  skipped: z
    .array(
      z.object({
        line: z.int(),
        reason: z.enum(["not_json", "not_a_message", "bad_date", "too_long", "hidden", "empty"]),
      }),
    )
    .describe("The first 1,000 lines that were left out."),
  skippedCount: z.int(),
});

export const importProgress = z.object({
  messages: z.int().describe("All that were ever imported. They are found by their words at once."),
  indexed: z.int().describe("How many of them are embedded and read for facts."),
});

export type FactView = z.infer<typeof factView>;
export type SummaryView = z.infer<typeof summaryView>;
export type KnowledgeView = z.infer<typeof knowledgeView>;
export type ReceiptView = z.infer<typeof receiptView>;
export type ContextView = z.infer<typeof contextView>;
export type ImportReport = z.infer<typeof importReport>;
export type ImportProgress = z.infer<typeof importProgress>;
