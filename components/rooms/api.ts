import type { NewLinkView, RoomMessageView, RoomView } from "@/lib/rooms/views.ts";
import { patience } from "../chat/api.ts";
import type { Channel } from "../chat/channel.ts";
import { call } from "../ui/request.ts";

function send(method: string, path: string, body?: object): Promise<Response> {
  const headers = { "content-type": "application/json" };
  return call(path, { method, headers, body: JSON.stringify(body), signal: patience() });
}

const post = async <T>(path: string, body = {}): Promise<T> => (await send("POST", path, body)).json();

export function roomChannel(roomId: string, onMissing: () => void): Channel {
  const messagePath = `rooms/${roomId}/messages`;
  return {
    path: `rooms/${roomId}`,
    messagePath,
    post: ({ id, text, quote }) => post(messagePath, { id, text, replyTo: quote?.id }),
    onMissing,
  };
}

export const createRoom = (fields: object): Promise<RoomView> => post("rooms", fields);

export const joinRoom = (token: string, fields: object): Promise<RoomView> =>
  post(`rooms/join/${encodeURIComponent(token)}`, fields);

export const createLink = (roomId: string): Promise<NewLinkView> => post(`rooms/${roomId}/links`);

export async function renameRoom(roomId: string, fields: object): Promise<void> {
  await send("PATCH", `rooms/${roomId}`, fields);
}

export async function deleteFrom(
  roomId: string,
  kind: "links" | "members" | "messages",
  id: string,
): Promise<void> {
  await send("DELETE", `rooms/${roomId}/${kind}/${id}`);
}

export async function editMessage(roomId: string, id: string, text: string): Promise<RoomMessageView> {
  return (await (await send("PATCH", `rooms/${roomId}/messages/${id}`, { text })).json()).message;
}

export async function regenerateAnswer(roomId: string, id: string): Promise<void> {
  await send("POST", `rooms/${roomId}/messages/${id}/regenerate`, {});
}
