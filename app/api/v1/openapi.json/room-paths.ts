import { z } from "zod";
import { hitPage } from "@/lib/conversation/views.ts";
import * as views from "@/lib/rooms/views.ts";
import { editBody, findQuery, messagesQuery } from "../inputs.ts";
import { joinBody, newRoomBody, renameBody, roomMessageBody } from "../rooms/inputs.ts";
import { operation, pathParameters } from "./describe.ts";

const ROOM = "/api/v1/rooms/{room}";
const parameters = pathParameters("room");
const withId = pathParameters("room", "id");

export const ROOM_PATHS = {
  "/api/v1/rooms": {
    get: operation({
      summary: "Your rooms, the latest first.",
      gives: z.object({ rooms: z.array(views.listedRoom) }),
    }),
    post: operation({ summary: "Make a room, as its host.", body: newRoomBody, gives: views.roomView }),
  },
  "/api/v1/rooms/join/{token}": {
    parameters: pathParameters("token"),
    get: operation({
      summary: "What a link leads to, and what the others will see.",
      gives: views.invitationView,
    }),
    post: operation({ summary: "Join by a link.", body: joinBody, gives: views.roomView }),
  },
  [ROOM]: {
    parameters,
    get: operation({ summary: "The room and its members.", gives: views.roomView }),
    patch: operation({ summary: "Rename it, as the host.", body: renameBody, gives: views.roomView }),
  },
  [`${ROOM}/links`]: {
    parameters,
    get: operation({
      summary: "The open links, for the host.",
      gives: z.object({ links: z.array(views.linkView) }),
    }),
    post: operation({ summary: "Make a link, as the host.", gives: views.newLinkView }),
  },
  [`${ROOM}/links/{id}`]: {
    parameters: withId,
    delete: operation({ summary: "Revoke a link, as the host." }),
  },
  [`${ROOM}/members/{id}`]: {
    parameters: withId,
    delete: operation({
      summary: "Leave, or as the host remove someone. That member's messages are erased.",
    }),
  },
  [`${ROOM}/live`]: {
    parameters,
    get: operation({
      summary: "The room as it is now, or as a stream its changes.",
      gives: views.roomLiveView,
      streams: views.roomLiveEvent,
    }),
  },
  [`${ROOM}/messages`]: {
    parameters,
    get: operation({
      summary: "The messages since you joined.",
      query: messagesQuery,
      gives: views.roomPage,
    }),
    post: operation({
      summary: "Send a message. It does not wait for her.",
      body: roomMessageBody,
      gives: views.sentToRoom,
    }),
  },
  [`${ROOM}/messages/search`]: {
    parameters,
    get: operation({ summary: "Find messages by their words.", query: findQuery, gives: hitPage }),
  },
  [`${ROOM}/messages/{id}`]: {
    parameters: withId,
    get: operation({ summary: "A message and its neighbours.", gives: views.roomMessageInContext }),
    patch: operation({
      summary: "Edit your own.",
      body: editBody,
      gives: z.object({ message: views.roomMessageView }),
    }),
    delete: operation({ summary: "Delete your own, with her answer to it." }),
  },
  [`${ROOM}/messages/{id}/regenerate`]: {
    parameters: withId,
    post: operation({ summary: "Have her answer you again, if nobody has written since." }),
  },
  [`${ROOM}/stop`]: { parameters, post: operation({ summary: "Stop an answer that is for you alone." }) },
};
