import { unsealText } from "../../messages/sealed-text.ts";
import { computed, type Dataset, sealedText } from "./dataset.ts";

export const SEQ = "Its place in the conversation. Messages and events share the numbers.";
const IN_ROOMS = "It is used only in rooms.";
const WORK = "It only steers work that is under way.";

export const MESSAGE_FIELDS = {
  id: "Its id.",
  seq: SEQ,
  role: computed('"user" is you, and "assistant" the persona.', "authorId", (id) =>
    id ? "user" : "assistant",
  ),
  aiGenerated: computed("True for all of the persona's text: she is an AI.", "authorId", (id) => !id),
  text: sealedText("What it says.", "sealedText", "id"),
  speaker: sealedText("The name that a SillyTavern file gave its author.", "sealedSpeaker", "id", "/speaker"),
  language: "Its language.",
  at: "When it was written.",
  timeZone: "Your time zone then.",
  replyId: "The reply that answers it.",
  quotedId: "The message that it quotes, which may since have been deleted.",
  memorable: "Whether long-term memory had your consent when it was written.",
  forgotten: "Whether it holds something that you had her forget. It stays out of her prompts.",
  refused: "Whether she or the model's server turned it down. It stays out of her prompts.",
  crisis: {
    about: "Whether it brought up the crisis lines. Null where there was no check.",
    column: "sealedCrisis",
    read: (row, { conversation }) =>
      row.sealedCrisis && conversation
        ? unsealText(conversation, `${row.id}/crisis`, row.sealedCrisis as Uint8Array) === "1"
        : null,
  },
  edits: "How many times you edited it.",
} satisfies Dataset["fields"];

/** What was said and what happened in one relationship. */
export const LOG_DATASETS: Dataset[] = [
  {
    file: "conversation",
    table: "conversations",
    about: "The conversation.",
    owner: "id",
    order: ["id"],
    fields: {
      id: "Its id on the server that made this export.",
      createdAt: "When you first met.",
      lastSeq: "The latest place that was taken in it.",
      lastImportedSeq: "The same for messages from a SillyTavern file, which are numbered below zero.",
      restoredSeq: "The last place that came in an export from another server.",
      userMessages: "How many messages you wrote in Perto.",
    },
    leftOut: {
      ownerId: "It is you.",
      personaId: "The folder's name says who it is with.",
      keyId: "It names an encryption key.",
      revision: WORK,
      claimsRevision: WORK,
      changedIn: WORK,
      settledFor: WORK,
    },
  },
  {
    file: "messages",
    table: "messages",
    about: "Every message, oldest first.",
    owner: "conversationId",
    order: ["seq"],
    place: "seq",
    fields: MESSAGE_FIELDS,
    leftOut: { level: IN_ROOMS, veiled: IN_ROOMS },
  },
  {
    file: "replies",
    table: "replies",
    about: "How each of her replies came about. One that ended with text is the message of the same id.",
    owner: "conversationId",
    order: ["id"],
    fields: {
      id: "Its id.",
      status: "waiting, streaming, done, stopped or failed.",
      failure: "Why it failed.",
      model: "The model that wrote it.",
      recalled: "The ids of the pages, messages, claims and summaries in its prompt, and the suggested move.",
      partialText: sealedText("What she had written of an unfinished reply.", "sealedPartial", "id"),
      replacedText: sealedText(
        "The reply that it is taking the place of.",
        "sealedReplaced",
        "id",
        "/replaced",
      ),
      aiGenerated: computed("Always true: both texts are an AI's.", "id", () => true),
      createdAt: "When it was asked for.",
    },
    leftOut: { crashes: WORK, leaseUntil: WORK, stopRequested: WORK },
  },
  {
    file: "events",
    table: "events",
    about: "What happened beside the messages, oldest first.",
    owner: "conversationId",
    order: ["seq"],
    place: "seq",
    fields: {
      seq: SEQ,
      kind: "level_reached, guarded (after an offence), paused (for gaming), pause_cleared, feedback (a thumb, or asking again), insight_forgotten or imported_deleted.",
      data: "Its details. Times in here are milliseconds since 1970.",
      at: "When.",
    },
  },
  {
    file: "relationship",
    table: "relationships",
    about: "How the relationship stands. An import works the standing out again, from trust and events.",
    owner: "conversationId",
    order: ["conversationId"],
    fields: {
      tone: "friendship or romantic.",
      level: "The highest level reached.",
      standing: "The trust score, the active days, counts of what you did, and any guard or pause.",
      pausedAt: "When progress was paused for gaming, in milliseconds since 1970.",
    },
  },
];
