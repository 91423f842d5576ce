import { z } from "zod";
import { memberName, roomTitle } from "@/lib/rooms/names.ts";
import { chatBody } from "../inputs.ts";

export const newRoomBody = z.object({ persona: chatBody.shape.persona, title: roomTitle, name: memberName });

export const renameBody = newRoomBody.pick({ title: true });

export const joinBody = newRoomBody.pick({ name: true });

export const roomMessageBody = chatBody.pick({ text: true, id: true, replyTo: true });
