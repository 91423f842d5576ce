import type { ColumnType, Generated, GeneratedAlways, Kysely } from "kysely";
import type { ProblemCode } from "../config/problem.ts";
import type { Locale, Localized } from "../i18n/locale.ts";
import type { CrisisTables } from "./crisis-tables.ts";
import type { InsightTables } from "./insight-tables.ts";
import type { PersonaTables } from "./persona-tables.ts";
import type { PrivacyTables } from "./privacy-tables.ts";
import type { RoomTables } from "./room-tables.ts";
import type { SignInTables } from "./sign-in-tables.ts";
import type { StaffTables } from "./staff-tables.ts";
import type { UpkeepTables } from "./upkeep-tables.ts";
import type { AgeColumns, WellbeingTables } from "./wellbeing-tables.ts";

/** Written as JSON text and read back parsed. */
type Json<T> = ColumnType<T, string, string>;

export type Role = "user" | "analyst" | "admin";
export type ConsentPurpose = "memory" | "progression" | "analytics";
export type PageType = "personal" | "relational" | "experiential" | "fantasy";
export type ReplyStatus = "waiting" | "streaming" | "done" | "stopped" | "failed";
export type MoveName = "ask" | "listen" | "advise" | "joke" | "story" | "brief";
export type Recalled = {
  pageIds: string[];
  messageIds: string[];
  claimIds: string[];
  summaryIds: string[];
  move: MoveName | null;
  /** The messages that the user was replying to. */
  quotedIds?: string[];
  /** The subject that she was told not to go into. */
  declined?: string;
  /** She was free to flirt. */
  romantic?: true;
  /** The lesson or exercise in her notes, and what she was to do with it. */
  material?: { kind: "lesson" | "exercise"; use: "new" | "volunteered" | "more" | "told" };
};
export type Theme = "system" | "light" | "dark";
export type ReplyLength = "short" | "natural" | "long";
export type Tone = "friendship" | "romantic";
export type ClaimOrigin = "rules" | "model" | "user";

/** What the log holds beside messages. A null `success` takes a thumb back. */
export type EventData = {
  level_reached: { level: number };
  guarded: { from: number; until: number; levels: number; step: number };
  paused: { from: number; until: number; reason: string; step: number };
  pause_cleared: Record<never, never>;
  feedback: { replyId: string; move: MoveName; success: boolean | null; by: "thumb" | "regeneration" };
  insight_forgotten: { move: MoveName };
  imported_deleted: { messageId: string };
};

/** The columns that Perto's own queries use, in camel case. `supabase/migrations` explains them. */
type CoreTables = {
  users: AgeColumns & {
    id: string;
    name: string;
    email: string;
    isAnonymous: boolean;
    role: Role;
    updatedAt: Date;
  };
  credentials: {
    userId: string;
    accountId: string;
    providerId: string;
    password: string;
    createdAt: Date;
    updatedAt: Date;
  };
  invitations: { tokenHash: string; role: Role; admitted: Generated<boolean>; expiresAt: Date };
  profiles: {
    userId: string;
    adult: boolean;
    locale: Locale;
    timeZone: string;
    country: string | null;
    showsProgress: boolean;
    theme: Theme;
    replyLength: ReplyLength;
    dailyCapMinutes: number | null;
    toldHosts: string[] | null;
  };
  consents: {
    userId: string;
    seq: Generated<string>;
    purpose: ConsentPurpose | "chat";
    granted: boolean;
    at: Date;
  };
  keys: {
    id: string;
    kind: "instance" | "user" | "room" | "conversation";
    ownerId: string | null;
    roomId: string | null;
    holderId: GeneratedAlways<string | null>;
    parentId: string | null;
    sealedKey: Uint8Array;
    generation: Generated<number>;
  };
  instanceSettings: { name: string; sealedValue: Uint8Array };
  personas: { id: Generated<string>; slug: string; revision: string; definition: Json<unknown> };
  pages: {
    personaId: string;
    id: string;
    level: number;
    type: PageType;
    importance: number;
    subject: string;
    tags: Json<Localized<string[]>>;
    related: string[];
    text: Json<Localized>;
  };
  pageVectors: { personaId: string; pageId: string; embedder: string; passage: number; embedding: string };
  conversations: {
    id: string;
    ownerId: string | null;
    personaId: string;
    keyId: string;
    lastSeq: Generated<number>;
    lastImportedSeq: Generated<number>;
    revision: Generated<number>;
    claimsRevision: Generated<number>;
    userMessages: Generated<number>;
    createdAt: Date;
  };
  members: { conversationId: string; userId: string };
  replies: {
    conversationId: string;
    id: string;
    status: ReplyStatus;
    crashes: Generated<number>;
    leaseUntil: Date | null;
    stopRequested: Generated<boolean>;
    sealedPartial: Uint8Array | null;
    failure: ProblemCode | null;
    model: string | null;
    recalled: ColumnType<Recalled | null, string | null | undefined, string | null>;
    sealedReplaced: Uint8Array | null;
    createdAt: Date;
  };
  messages: {
    conversationId: string;
    id: string;
    seq: number;
    authorId: string | null;
    replyId: string | null;
    quotedId: string | null;
    sealedText: Uint8Array;
    sealedSpeaker: Uint8Array | null;
    sealedCrisis: Uint8Array | null;
    language: Locale;
    memorable: boolean;
    forgotten: Generated<boolean>;
    refused: Generated<boolean>;
    level: number | null;
    veiled: Generated<boolean>;
    edits: Generated<number>;
    at: Date;
    timeZone: string;
  };
  events: {
    conversationId: string;
    seq: number;
    kind: keyof EventData;
    data: Json<unknown>;
    at: Date;
  };
  messageVectors: {
    conversationId: string;
    messageId: string;
    embedder: string;
    passage: number;
    embedding: string;
  };
  trustEvents: {
    conversationId: string;
    messageId: string;
    seq: number;
    afterSeq: number;
    sealedPerception: Uint8Array;
    sealedEvent: Uint8Array;
  };
  relationships: {
    conversationId: string;
    tone: Generated<Tone>;
    standing: ColumnType<unknown, never, string>;
    level: GeneratedAlways<number>;
    pausedAt: GeneratedAlways<string | null>;
  };
  disclosures: { conversationId: string; messageId: string; personaId: string; pageId: string };
  claims: {
    conversationId: string;
    id: string;
    messageId: string | null;
    origin: ClaimOrigin;
    seq: number;
    position: number;
    sealedClaim: Uint8Array;
    pinned: Generated<boolean>;
    at: Date;
  };
  claimVectors: {
    conversationId: string;
    claimId: string;
    embedder: string;
    embedding: string | null;
    twins: string[];
  };
  retractions: { conversationId: string; messageId: string; retractedId: string };
  extractions: {
    conversationId: string;
    messageId: string;
    seq: number;
    status: "awaiting_model" | "done" | "failed";
    failures: Generated<number>;
  };
  summaries: {
    conversationId: string;
    id: string;
    firstSeq: number;
    lastSeq: number;
    status: "awaiting_model" | "quotes" | "written";
    failures: Generated<number>;
    sealedText: Uint8Array;
    at: Date;
  };
  threadNotes: {
    conversationId: string;
    messageId: string;
    seq: number;
    topicId: string | null;
    isKey: boolean;
    sealedNote: Uint8Array;
    sealedThread: Uint8Array | null;
    isCheckpoint: boolean;
  };
  reactions: {
    conversationId: string;
    messageId: string;
    seq: number;
    replyId: string;
    move: MoveName;
    success: boolean;
  };
  reflectionCursors: {
    conversationId: string;
    step: string;
    seq: number;
    failures: Generated<number>;
    skippedSeqs: Generated<number[]>;
  };
};

export type Tables = UpkeepTables &
  CoreTables &
  CrisisTables &
  PersonaTables &
  PrivacyTables &
  RoomTables &
  WellbeingTables &
  SignInTables &
  StaffTables &
  InsightTables;

/** The database or a transaction on it. PGlite has one connection, so never use the first inside the second. */
export type Db = Kysely<Tables>;
