import type { Locale } from "../../i18n/locale.ts";

export type Side = "user" | "assistant";

export type ThreadTurn = { id: string; role: Side; text: string; language: Locale; at: Date };

/** `id` is the message that opened the topic, and `at` its time in ISO form. */
export type Topic = { id: string; label: string; at: string };

/** A clipped part of a message. */
export type Quote = { messageId: string; text: string };

export type Emotion = "neutral" | "happy" | "sad" | "anxious" | "angry" | "tired";

export type Pattern = "questioner" | "narrator" | "disagreeing";

export type OpenQuestion = Quote & { by: Side };

export type Contradiction = { earlier: Quote; later: Quote; by: Side };

/** The persona's sense of the conversation. Plain JSON, and of bounded size however long the chat. */
export type Thread = {
  topic: Topic | null;
  subtopics: string[];
  /** The latest topics, oldest first. */
  path: Topic[];
  switches: number;
  /** The user's. It fades. */
  emotion: Emotion;
  pattern: Pattern | null;
  unanswered: OpenQuestion[];
  /** Subjects that the user showed they know, or that she has explained to them. */
  knows: string[];
  keyMessage: Quote | null;
  contradictions: Contradiction[];
};

export type Change = "none" | "deepens" | "aside" | "shift" | "return";

/** What one message did to the thread. */
export type ThreadNote = {
  parentId: string | null;
  change: Change;
  /** To the topic, from 0 to 1. */
  relevance: number;
  isKey: boolean;
  /** The topic after this message. */
  topic: Topic | null;
  /** Words of the topic that the message needs to be understood. Null when it stands alone. */
  leansOn: string | null;
};

export const NO_THREAD: Thread = {
  topic: null,
  subtopics: [],
  path: [],
  switches: 0,
  emotion: "neutral",
  pattern: null,
  unanswered: [],
  knows: [],
  keyMessage: null,
  contradictions: [],
};
