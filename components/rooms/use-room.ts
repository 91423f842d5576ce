import type { RoomView } from "@/lib/rooms/views.ts";
import { useChat } from "../chat/context.ts";

export function useRoom(): RoomView {
  const room = useChat((state) => state.room);
  if (!room) throw new Error("This component belongs inside <Room>.");
  return room;
}

export const isHosting = ({ members }: RoomView): boolean =>
  members.some(({ isYou, isHost }) => isYou && isHost);
