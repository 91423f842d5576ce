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

/** What a message or a topic is compared by: the stems of its subject words, and their fields. */
export type Trace = { id: string; stems: string[]; fields: string[] };

/** A phrase said within the current topic. `age` counts the user's messages since it was last said. */
export type Mention = { text: string; stems: string[]; count: number; age: number; isOpening: boolean };

/** A subject that she raised, which becomes the topic only if the user takes it up. */
export type Offer = { topic: Topic; trace: Trace; isAnnounced: boolean; isAboutHer: boolean; asks: boolean };

/** Something a side said of itself. Two values for one slot contradict each other. */
export type Claim = { by: Side; slot: string; value: string; quote: Quote };

/** What the fold needs from one message to the next. Of no use to a prompt or a screen. */
export type Workings = {
  lastAt: string | null;
  lastId: string | null;
  herLast: Quote | null;
  /** Whether the latest message that was no aside put a question about the topic to the other side. */
  awaitsAnswer: boolean;
  /** Whether the user has only made asides since last speaking of the topic. */
  isInterrupted: boolean;
  /** The user's messages on the current topic. */
  depth: number;
  /** The latest messages of either side that were not off the point, oldest first. */
  recent: Trace[];
  /** One for each topic in the path, the current one last. */
  traces: Trace[];
  mentions: Mention[];
  offer: Offer | null;
  /** The user's messages for which the emotion still holds. */
  emotionLeft: number;
  manners: Pattern[];
  claims: Claim[];
  /** By message id: the user's messages for which an open question or a contradiction is still kept. */
  questionsLeft: Record<string, number>;
  contradictionsLeft: Record<string, number>;
};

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
  workings: Workings;
};

/** To the next message, by the id of an earlier one. Any or all may be missing. */
export type Cosines = ReadonlyMap<string, number>;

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

export type Step = { thread: Thread; note: ThreadNote };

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
  workings: {
    lastAt: null,
    lastId: null,
    herLast: null,
    awaitsAnswer: false,
    isInterrupted: false,
    depth: 0,
    recent: [],
    traces: [],
    mentions: [],
    offer: null,
    emotionLeft: 0,
    manners: [],
    claims: [],
    questionsLeft: {},
    contradictionsLeft: {},
  },
};
