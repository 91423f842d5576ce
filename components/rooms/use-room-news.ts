import { useTranslations } from "next-intl";
import { useEffect } from "react";
import type { RoomView } from "@/lib/rooms/views.ts";
import type { ChatStore } from "../chat/store.ts";
import { showToast } from "../ui/toast.tsx";

const onlyIn = (room: RoomView, other: RoomView): string[] =>
  room.members.filter(({ id }) => !other.members.some((member) => member.id === id)).map(({ name }) => name);

/** Says who has come and gone, since that changes who is reading, and follows the room's name. */
export function useRoomNews(store: ChatStore): void {
  const t = useTranslations("rooms.news");
  useEffect(
    () =>
      store.subscribe(({ room }, { room: before }) => {
        if (!room || !before || room === before) return;
        const news = [
          ...onlyIn(room, before).map((member) => t("joined", { member })),
          ...onlyIn(before, room).map((member) => t("gone", { member })),
        ];
        if (room.title !== before.title) {
          news.push(t("renamed", { title: room.title }));
          document.title = document.title.replace(before.title, () => room.title);
        }
        if (news.length > 0) showToast(news.join(" "));
      }),
    [store, t],
  );
}
