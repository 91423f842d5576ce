import { z } from "zod";
import {
  MAX_FACT_CHARACTERS,
  MAX_MESSAGE_CHARACTERS,
  MAX_PAGE_SIZE,
  MAX_QUERY_CHARACTERS,
} from "@/lib/config/limits.ts";
import { memoryView, relationshipView } from "@/lib/conversation/views.ts";
import { CATEGORIES } from "@/lib/memory/semantic/claim.ts";

const limit = z.coerce.number().int().min(1).max(MAX_PAGE_SIZE);

export const chatBody = z.object({
  persona: z.string().describe("A persona's slug, such as ana."),
  // Its length is checked when it is accepted, which gives that mistake a code of its own.
  text: z.string().meta({ maxLength: MAX_MESSAGE_CHARACTERS }),
  id: z
    .guid("must be a UUID")
    .nullish()
    .describe("Send the same one again to retry, or to rejoin the reply."),
  replyTo: z.guid("must be a UUID").nullish().describe("The id of the message that this one replies to."),
  conversationId: z
    .guid("must be a UUID")
    .nullish()
    .describe("If given, the message is refused unless it would go to this conversation."),
});

const seq = (mistake: string): z.ZodType<number, string> =>
  z
    .string()
    .regex(/^-?\d{1,9}$/, mistake)
    .transform(Number);

export const messagesQuery = z
  .object({
    cursor: seq("must be a nextCursor").optional().describe("Those before this seq."),
    after: seq("must be a seq").optional().describe("The next ones after this seq."),
    around: z.guid("must be a UUID").optional().describe("This message, and those on both sides of it."),
    limit: limit.default(50),
  })
  .refine(
    ({ cursor, after, around }) => [cursor, after, around].filter((each) => each !== undefined).length <= 1,
    {
      path: ["query"],
      error: "cursor, after and around cannot be combined",
    },
  );

export const findQuery = z.object({
  q: z
    .string("must be the words to find")
    .trim()
    .min(1, "must be the words to find")
    .max(MAX_QUERY_CHARACTERS),
  cursor: seq("must be a nextCursor").optional(),
  limit: limit.default(20),
});

export const searchQuery = z.object({
  persona: z.string(),
  q: z.string().trim().max(MAX_MESSAGE_CHARACTERS).default("").describe("Without it, everything is listed."),
  kind: memoryView.shape.kind.optional(),
  limit: limit.default(10),
  level: z.coerce.number().int().min(1).optional().describe("Only the told pages of this level."),
  sort: z.enum(["relevance", "recent", "oldest"]).default("relevance"),
});

export const knowledgeQuery = searchQuery.pick({ q: true });

const factText = z.string().trim().min(1).max(MAX_FACT_CHARACTERS);

export const newFactBody = z.object({ text: factText, category: z.enum(CATEGORIES).optional() });

export const factChangeBody = z
  .object({ text: factText.optional(), pinned: z.boolean().optional() })
  .refine(({ text, pinned }) => text !== undefined || pinned !== undefined, "must have text or pinned");

export const toneBody = relationshipView.pick({ tone: true });

export const editBody = chatBody.pick({ text: true });

export const thumbBody = z.object({ thumb: z.enum(["up", "down"]).nullable() });

export const importBody = z.object({ file: z.file().describe("A SillyTavern chat, as JSONL in UTF-8.") });
