import { computed, type Dataset, sealedJson, sealedText } from "./dataset.ts";
import { SEQ } from "./log-datasets.ts";

const OF_MESSAGE = {
  owner: "conversationId",
  order: ["seq", "messageId"],
  place: "seq",
} satisfies Partial<Dataset>;
const MESSAGE = { messageId: "The message that it comes from.", seq: "That message's place." };
const FAILURES = "How many times the model failed at it.";

/** What was derived from one relationship's messages. */
export const MEMORY_DATASETS: Dataset[] = [
  {
    file: "facts",
    table: "claims",
    about: "Each claim about you. The facts on the memory page are these put together.",
    owner: "conversationId",
    order: ["id"],
    place: "seq",
    fields: {
      id: "Its id.",
      messageId: "The message that says it, or null if you wrote it on the memory page.",
      origin: "Who noted it: rules, the model or the user.",
      aiGenerated: computed("Whether a model worded it.", "origin", (origin) => origin === "model"),
      claim: sealedJson(
        "Its text, category, language, tags and date; what it is about (slot, value); whether that has one value at a time (single) or is over (ends); and the claims that it replaces or corrects. One with no text is what a forgotten fact left.",
        "sealedClaim",
        "id",
      ),
      pinned: "Whether you pinned it.",
      seq: SEQ,
      position: "Its order among the claims of one message.",
      at: "When it was said.",
    },
  },
  {
    file: "retractions",
    table: "retractions",
    about: 'Messages that take back the one before ("just kidding").',
    owner: "conversationId",
    order: ["messageId"],
    place: "messageId",
    fields: { messageId: "The message that takes back.", retractedId: "The one that is taken back." },
  },
  {
    file: "readings",
    table: "extractions",
    about: "Which messages the model has read for facts.",
    ...OF_MESSAGE,
    fields: { ...MESSAGE, status: "awaiting_model, done or failed.", failures: FAILURES },
  },
  {
    file: "summaries",
    table: "summaries",
    about: "A summary of each stretch of the conversation.",
    owner: "conversationId",
    order: ["lastSeq", "id"],
    place: "lastSeq",
    fields: {
      id: "Its id.",
      firstSeq: "The place of its first message.",
      lastSeq: "The place of its last message.",
      text: sealedText("The summary, or quotes from the messages.", "sealedText", "id"),
      status: "written by the model, quotes, or awaiting_model with quotes meanwhile.",
      aiGenerated: computed("Whether a model wrote it.", "status", (status) => status === "written"),
      failures: FAILURES,
      at: "When the stretch began.",
    },
  },
  {
    file: "trust",
    table: "trustEvents",
    about: "What each of your messages did to trust.",
    ...OF_MESSAGE,
    fields: {
      ...MESSAGE,
      afterSeq: "The latest place in the conversation when it was weighed.",
      perception: sealedJson(
        "What was read from it: scores from 0 to 1 for feelings and stances, its word stems, and a sketch of its meaning.",
        "sealedPerception",
        "messageId",
        "/perception",
      ),
      event: sealedJson(
        "Its day, points and depth, the behaviours that it showed, and any gaming or offence.",
        "sealedEvent",
        "messageId",
        "/trust",
      ),
    },
  },
  {
    file: "told",
    table: "disclosures",
    about: "The pages of her life that she has told you. Her words are in the messages.",
    owner: "conversationId",
    order: ["messageId", "pageId"],
    place: "messageId",
    fields: { messageId: "The reply that told it.", pageId: "The page." },
    leftOut: { personaId: "The folder's name says whose page it is." },
  },
  {
    file: "thread",
    table: "threadNotes",
    about: "Her notes on the thread of the conversation. An import makes them anew.",
    ...OF_MESSAGE,
    fields: {
      ...MESSAGE,
      topicId: "The message that opened its topic.",
      isKey: "Whether it is a key moment.",
      note: sealedJson("What the message did in the conversation.", "sealedNote", "messageId", "/note"),
      thread: sealedJson(
        "The topics, questions and feelings after it.",
        "sealedThread",
        "messageId",
        "/thread",
      ),
      isCheckpoint: "Whether the whole thread is kept at this message.",
    },
  },
  {
    file: "reactions",
    table: "reactions",
    about: "How her replies went down, as read from your next message. An import makes them anew.",
    ...OF_MESSAGE,
    fields: {
      ...MESSAGE,
      replyId: "The reply.",
      move: "What kind of reply it was: ask, listen, advise, joke, story or brief.",
      success: "Whether it went down well.",
    },
  },
];
