import { LRUCache } from "lru-cache";
import { z } from "zod";
import { MAX_IMPORTED_MESSAGE_CHARACTERS } from "../../config/limits.ts";
import { timeZoneSchema } from "../../config/locality.ts";
import { problemCode } from "../../conversation/views.ts";
import type { EventData } from "../../db/tables.ts";
import { LOCALES } from "../../i18n/locale.ts";
import { MOVES } from "../../memory/procedural/moves.ts";
import { CATEGORIES } from "../../memory/semantic/claim.ts";
import { LOG_START } from "../../messages/log.ts";
import { setMaterialSchema } from "../../persona/role.ts";
import { HEADS } from "../../signals/heads/model.ts";

// What an import takes from each file. Its owner may have edited any of it, and fields not named here are dropped.

const LAST_INSTANT = Date.parse("9999-12-31T23:59:59Z");
// Intl takes long to judge a zone, and a chat has few.
const ZONES = new LRUCache<string, boolean>({
  max: 100,
  memoMethod: (zone) => timeZoneSchema.safeParse(zone).data === zone,
});

/** The length is checked first, so that a huge list is not reported item by item. */
function list<T>(item: z.ZodType<T>, max = 1000): z.ZodType<T[]> {
  return z.custom<unknown[]>((value) => Array.isArray(value) && value.length <= max).pipe(z.array(item));
}

const id = z.guid().toLowerCase();
const date = z.iso
  .datetime()
  .refine((text) => !text.startsWith("0000"))
  .transform((text) => new Date(text));
const instant = z.int().min(0).max(LAST_INSTANT);
const count = z.int().min(0).max(1_000_000);
const share = z.number().min(0).max(1);
const points = z.number().min(-1_000_000).max(1_000_000);
// A character is up to two units long.
const text = z.string().max(2 * MAX_IMPORTED_MESSAGE_CHARACTERS);
const phrase = z.string().max(2000);
/** It is stored unsealed, where Postgres takes no NUL and no lone surrogate. */
const label = z.string().regex(/^[^\p{Cc}\p{Cs}]{0,500}$/u);
const move = z.enum(MOVES);
const language = z.enum(LOCALES);
const timeZone = label.refine((zone) => ZONES.memo(zone));

export const conversationRow = z.object({
  createdAt: date,
  lastSeq: z.int().min(0).max(-LOG_START),
  lastImportedSeq: z
    .int()
    .min(LOG_START)
    .max(LOG_START / 2),
});

export const relationshipRow = z.object({ tone: z.enum(["friendship", "romantic"]) });

const recalled = z.object({
  pageIds: list(label),
  messageIds: list(id),
  claimIds: list(id, 100_000),
  summaryIds: list(id),
  move: move.nullable(),
  quotedIds: list(id).optional(),
  declined: label.optional(),
  romantic: z.literal(true).optional(),
  material: setMaterialSchema.optional(),
});

const claim = z.object({
  category: z.enum(CATEGORIES),
  text: phrase,
  slot: phrase.nullable(),
  value: phrase,
  single: z.boolean(),
  ends: z.boolean(),
  tags: list(phrase),
  date: z.iso.date().nullable(),
  language,
  replaces: list(id, 100_000),
  corrects: list(id, 100_000),
});

const perception = z.object({
  scores: z.record(z.enum([...HEADS, "intensity"]), share),
  terms: list(text),
  sketch: z.base64().max(10_000).nullable(),
});

const trustEvent = z.object({
  kind: z.literal("message"),
  at: instant,
  day: z.iso.date(),
  points,
  depth: share,
  pointsIfDeeper: points,
  dailyCeiling: points.nullable(),
  behaviours: list(label, 100),
  gaming: label.nullable(),
  offence: label.nullable(),
});

function eventData(levels: number): { [Kind in keyof EventData]: z.ZodType<EventData[Kind]> } {
  return {
    level_reached: z.object({ level: z.int().min(1).max(levels) }),
    guarded: z.object({ from: instant, until: instant, levels: count, step: count }),
    paused: z.object({ from: instant, until: instant, reason: label, step: count }),
    pause_cleared: z.object({}),
    feedback: z.object({
      replyId: id,
      move,
      success: z.boolean().nullable(),
      by: z.enum(["thumb", "regeneration"]),
    }),
    insight_forgotten: z.object({ move }),
    imported_deleted: z.object({ messageId: id }),
  };
}

/** The lists of one relationship, by file. `levels` is how many the persona has here. */
export function rowSchemas({ lastSeq, lastImportedSeq }: z.infer<typeof conversationRow>, levels: number) {
  const seq = z.int().refine((at) => (at > 0 ? at <= lastSeq : at > LOG_START && at <= lastImportedSeq));
  const [event, ...events] = Object.entries(eventData(levels)).map(([kind, data]) =>
    z.object({ seq, kind: z.literal(kind as keyof EventData), data, at: date }),
  );
  return {
    replies: z.object({
      id,
      status: z.enum(["waiting", "streaming", "done", "stopped", "failed"]),
      failure: problemCode.nullable(),
      model: label.nullable(),
      recalled: recalled.nullable(),
      partialText: text.nullable(),
      createdAt: date,
    }),
    messages: z.object({
      id,
      seq,
      role: z.enum(["user", "assistant"]),
      text: text.min(1),
      speaker: phrase.nullable(),
      language,
      at: date,
      timeZone,
      replyId: id.nullable(),
      quotedId: id.nullable(),
      memorable: z.boolean(),
      forgotten: z.boolean(),
      refused: z.boolean(),
      crisis: z.boolean().nullable(),
      edits: count,
    }),
    events: z.discriminatedUnion("kind", [event as NonNullable<typeof event>, ...events]),
    facts: z.object({
      id,
      messageId: id.nullable(),
      origin: z.enum(["rules", "model", "user"]),
      claim,
      pinned: z.boolean(),
      seq,
      position: count,
      at: date,
    }),
    retractions: z.object({ messageId: id, retractedId: id }),
    readings: z.object({
      messageId: id,
      seq,
      status: z.enum(["awaiting_model", "done", "failed"]),
      failures: count,
    }),
    summaries: z.object({
      id,
      firstSeq: seq,
      lastSeq: seq,
      text,
      status: z.enum(["awaiting_model", "quotes", "written"]),
      failures: count,
      at: date,
    }),
    trust: z.object({
      messageId: id,
      seq,
      afterSeq: z.int().min(0).max(-LOG_START),
      perception,
      event: trustEvent,
    }),
    told: z.object({ messageId: id, pageId: label }),
  };
}

export type ListName = keyof ReturnType<typeof rowSchemas>;

export type RowOf<Name extends ListName> = z.infer<ReturnType<typeof rowSchemas>[Name]>;
