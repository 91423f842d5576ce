import { z } from "zod";
import { LINE_NOTES } from "../care/lines.ts";
import { noticeView } from "../care/usage/notices.ts";
import { PROBLEM_STATUS, type ProblemCode } from "../config/problem.ts";
import { MOODS } from "../persona/moods.ts";

// What leaves the server. The API's description is made from these, and the browser imports their types.

const time = z.iso.datetime();

export const problemCode = z.enum(Object.keys(PROBLEM_STATUS) as ProblemCode[]);

const role = z.enum(["user", "assistant"]);

const speaker = z.string().nullable().describe("The name that an imported file gave its author.");

export const quoteView = z.object({
  id: z.uuid(),
  role: role.nullable(),
  speaker,
  text: z.string().nullable().describe("The start of what it says now. Null once it is deleted."),
});

export const messageView = z.object({
  id: z.uuid(),
  seq: z
    .int()
    .describe("Its place in the conversation. Numbers may be skipped, and imported ones are negative."),
  role,
  text: z.string(),
  at: time,
  crisis: z.boolean().describe("The crisis check matched it, so help is shown beside it."),
  speaker,
  edited: z.boolean(),
  withheld: z.boolean().describe("It stays on screen, and out of her prompts and her memory."),
  refused: z
    .boolean()
    .describe("It is withheld because she or the model's server turned it down, and not forgotten."),
  thumb: z.enum(["up", "down"]).nullable(),
  quote: quoteView.nullable().describe("The message that it was written in reply to."),
  stopped: z.boolean().describe("The user stopped her before she had finished it."),
});

export const messageInContext = z.object({
  before: z.array(messageView).describe("Up to two, oldest first."),
  message: messageView,
  after: z.array(messageView),
});

export const messagePage = z.object({
  messages: z.array(messageView).describe("Newest first."),
  nextCursor: z.string().nullable().describe("Send it as `cursor` for older ones. Null when there are none."),
  newerCursor: z.string().nullable().describe("Send it as `after` for newer ones. Null when there are none."),
  unanswered: z
    .object({ messageId: z.uuid(), text: z.string(), failure: problemCode.nullable() })
    .nullable()
    .describe("On the newest page: the reply under way, or else the latest message's if it has failed."),
});

export const hitPage = z.object({
  hits: z
    .array(
      messageView.pick({ id: true, role: true, speaker: true, at: true }).extend({
        parts: z
          .array(z.object({ text: z.string(), isMatch: z.boolean() }))
          .describe("A snippet around the first match."),
      }),
    )
    .describe("Newest first."),
  nextCursor: z.string().nullable(),
});

export const conversationView = z.object({
  id: z.uuid().nullable().describe("Null until the chat is first opened."),
  persona: z.object({ slug: z.string(), name: z.string(), tagline: z.string() }),
  aiNotice: z.string().describe("For a client to show before the first message of each visit."),
  last: z.object({ role, text: z.string().describe("The start of it."), at: time }).nullable(),
});

export const relationshipView = z.object({
  level: z.int().describe("The one in effect, which is below levelReached while she is guarded."),
  levelReached: z.int(),
  levels: z.int().describe("How many the persona has."),
  stage: z.string().describe("The level's name, in the user's language."),
  score: z.int(),
  progress: z.number().describe("From 0 to 1, towards the next level."),
  helps: z.array(z.string()).describe("The behaviours that the next level still needs, such as empathy."),
  guarded: z.boolean().describe("She keeps her distance for a while, after an insult or pressure."),
  mood: z.enum(MOODS).describe("Her expression after the latest exchange. It settles to calm within hours."),
  paused: z.boolean().describe("Progression is on hold, after sustained gaming."),
  tone: z.enum(["friendship", "romantic"]).describe("The user's choice."),
  romance: z
    .object({ fromLevel: z.int(), fromStage: z.string(), active: z.boolean() })
    .nullable()
    .describe("Null when the persona offers friendship only."),
  history: z.array(z.object({ level: z.int(), stage: z.string(), at: time })),
  subjects: z.array(z.string()).describe("What she has told this user about."),
  engagement: z.object({ messages: z.int(), activeDays: z.int(), lastAt: time.nullable() }),
});

export const liveView = z.object({
  conversationId: z.uuid(),
  page: messagePage.describe("The latest 30 messages."),
  lastSeq: z
    .int()
    .describe("The end of the log. It never goes down, and may be above the newest message's seq."),
  past: z.string().describe("Changes whenever a message that was already stored may look different."),
  relationship: relationshipView,
});

export const liveEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("state"), state: liveView }),
  z.object({ type: z.literal("reply"), text: z.string().describe("All of the reply under way so far.") }),
  z.object({ type: z.literal("ping") }),
]);

export const careView = z
  .object({
    kind: z.literal("crisis"),
    lines: z.array(
      z.object({
        kind: z.enum(["crisis", "emergency", "directory"]),
        name: z.string().nullable(),
        contact: z.string(),
        note: z.enum(LINE_NOTES).nullable(),
      }),
    ),
  })
  .nullable();

export const turnView = z.object({
  message: messageView,
  reply: z.object({ id: z.uuid(), text: z.string(), status: z.enum(["done", "stopped"]) }),
  relationship: relationshipView,
  care: careView,
  notices: z.array(noticeView).describe("The app's own words, for a client to show apart from hers."),
});

export const memoryView = z.object({
  kind: z.enum(["episode", "fact", "page"]),
  text: z.string(),
  at: time,
  score: z.number(),
  messageIds: z.array(z.uuid()),
  role: messageView.shape.role.optional().describe("Who said an episode."),
  speaker: messageView.shape.speaker.optional(),
  id: z.string().optional().describe("A fact's."),
  category: z.string().optional(),
  tags: z.array(z.string()).optional(),
  confidence: z.number().optional(),
  pinned: z.boolean().optional(),
  byUser: z.boolean().optional().describe("The user wrote or corrected a fact."),
  date: z.iso.date().nullable().optional().describe("The day that a plan or an event is for."),
  until: time.nullable().optional().describe("When a fact was superseded."),
  level: z.int().optional().describe("A page's level."),
});

export type MessageView = z.infer<typeof messageView>;
export type MessageInContext = z.infer<typeof messageInContext>;
export type MessagePage = z.infer<typeof messagePage>;
export type QuoteView = z.infer<typeof quoteView>;
export type HitPage = z.infer<typeof hitPage>;
export type Hit = HitPage["hits"][number];
export type ConversationView = z.infer<typeof conversationView>;
export type LiveView = z.infer<typeof liveView>;
export type LiveEvent = z.infer<typeof liveEvent>;
export type RelationshipView = z.infer<typeof relationshipView>;
export type TurnView = z.infer<typeof turnView>;
export type MemoryView = z.infer<typeof memoryView>;
