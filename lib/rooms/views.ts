import { z } from "zod";
import { liveEvent, liveView, messagePage, messageView, turnView } from "../conversation/views.ts";

// What leaves the server about a room. None of it has an account's id, an address, a level or her mood.

const time = z.iso.datetime();

export const memberView = z.object({
  id: z.uuid().describe("It means nothing outside this room."),
  name: z.string().describe("No two members of a room, nor the persona, have the same one."),
  isYou: z.boolean(),
  isHost: z.boolean().describe("Whoever has been there longest. The host invites, renames and removes."),
});

export const roomView = z.object({
  id: z.uuid(),
  title: z.string(),
  persona: z.object({
    slug: z.string(),
    name: z.string(),
    tagline: z.string(),
    isGone: z.boolean().describe("Her author has taken her away, so she answers no more."),
  }),
  members: z.array(memberView).describe("In the order in which they joined."),
  aiNotice: z.string().describe("For a client to show before the first message of each visit."),
});

export const listedRoom = roomView.extend({
  last: z
    .object({
      role: messageView.shape.role,
      speaker: z.string().nullable(),
      text: z.string().describe("The start of it."),
      at: time,
    })
    .nullable(),
});

export const roomMessageView = messageView.extend({
  speaker: z.string().nullable().describe("Its author's name in this room. Null when she wrote it."),
  memberId: z.uuid().nullable().describe("Its author. Null when she wrote it."),
  own: z.boolean().describe("You wrote it. Only then can crisis, withheld or refused be true."),
});

export const roomMessageInContext = z.object({
  before: z.array(roomMessageView).describe("Up to two, oldest first."),
  message: roomMessageView,
  after: z.array(roomMessageView),
});

export const roomPage = messagePage.extend({
  messages: z.array(roomMessageView).describe("Newest first, back to when you joined."),
});

export const roomLiveView = liveView.omit({ relationship: true }).extend({
  page: roomPage.describe("The latest 30 messages."),
  room: roomView,
  mayStop: z.boolean().describe("She is writing an answer to you alone."),
  mayRegenerate: z.uuid().nullable().describe("The last message, when it is her answer to you alone."),
});

const [, ...otherEvents] = liveEvent.options;

export const roomLiveEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("state"), state: roomLiveView }),
  ...otherEvents,
]);

export const sentToRoom = turnView.pick({ care: true, notices: true }).extend({
  message: roomMessageView,
  addressesHer: z.boolean().describe("Her answer will follow, in `live` and `messages`."),
});

export const linkView = z.object({ id: z.uuid(), expiresAt: time });

export const newLinkView = linkView.extend({
  url: z.string().describe("Shown this once. Its last part is the token."),
});

export const invitationView = z.object({
  title: z.string(),
  persona: roomView.shape.persona,
  host: z.string(),
  members: z.int(),
  isFull: z.boolean(),
  roomId: z.uuid().nullable().describe("Given when you are in it already."),
  notice: z.array(z.string()).describe("What the others will see, for a client to show before joining."),
});

export type MemberView = z.infer<typeof memberView>;
export type RoomView = z.infer<typeof roomView>;
export type ListedRoom = z.infer<typeof listedRoom>;
export type RoomMessageView = z.infer<typeof roomMessageView>;
export type RoomMessageInContext = z.infer<typeof roomMessageInContext>;
export type RoomPage = z.infer<typeof roomPage>;
export type RoomLiveView = z.infer<typeof roomLiveView>;
export type RoomLiveEvent = z.infer<typeof roomLiveEvent>;
export type SentToRoom = z.infer<typeof sentToRoom>;
export type LinkView = z.infer<typeof linkView>;
export type NewLinkView = z.infer<typeof newLinkView>;
export type InvitationView = z.infer<typeof invitationView>;
