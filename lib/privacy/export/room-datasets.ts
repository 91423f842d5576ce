import { unsealText } from "../../messages/sealed-text.ts";
import { type Dataset, sealedText } from "./dataset.ts";
import { MESSAGE_FIELDS } from "./log-datasets.ts";

const { id, seq, text, language, at, timeZone, quotedId, memorable, refused, crisis, edits } = MESSAGE_FIELDS;

/** Its scope is the room. */
export const ROOM_DATASET: Dataset = {
  file: "room",
  table: "rooms",
  about:
    "A room that you are in. Other people's messages and her answers are left out, and an import takes no room.",
  owner: "conversationId",
  order: ["conversationId"],
  fields: {
    title: {
      about: "Its name.",
      column: "sealedTitle",
      read: (row, { conversation }) =>
        conversation && unsealText(conversation, `${conversation.id}/title`, row.sealedTitle as Uint8Array),
    },
  },
};

/** Their scope is the user, within the room. */
export const MEMBER_DATASETS: Dataset[] = [
  {
    file: "membership",
    table: "roomMembers",
    about: "Your place in it.",
    owner: "userId",
    within: "conversationId",
    order: ["id"],
    fields: {
      id: "Your id in the room.",
      name: sealedText("What the others call you.", "sealedName", "id"),
      joinedSeq: "You see the messages after this place.",
      joinedAt: "When you joined.",
    },
  },
  {
    file: "messages",
    table: "messages",
    about: "Your own messages there, oldest first.",
    owner: "authorId",
    within: "conversationId",
    order: ["seq"],
    fields: { id, seq, text, language, at, timeZone, quotedId, memorable, refused, crisis, edits },
    leftOut: {
      level: "It depends on the other members' trust.",
      veiled: "It depends on the other members' trust.",
    },
  },
];
