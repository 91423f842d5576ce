import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMessenger } from "../chat/context.ts";
import { Confirm } from "../ui/confirm.tsx";
import { deleteFrom } from "./api.ts";
import { depart } from "./depart.ts";
import { isHosting, useRoom } from "./use-room.ts";

export function Leave({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("rooms.leave");
  const messenger = useMessenger();
  const room = useRoom();
  const heir = room.members.find(({ isYou }) => !isYou);
  const { name } = room.persona;

  async function leave(): Promise<void> {
    // The stream would end first, and be taken for a removal.
    messenger.disconnect();
    await deleteFrom(room.id, "members", messenger.id).catch((error) => {
      messenger.connect();
      throw error;
    });
    depart(messenger.id, "/chats");
  }
  const consequences = [
    heir ? t("consequence", { name }) : t("last"),
    heir && isHosting(room) && t("heir", { member: heir.name }),
    t("private"),
  ];
  return (
    <Confirm
      title={t("question")}
      quote={room.title}
      consequence={consequences.filter(Boolean).join(" ")}
      action={t("action")}
      onConfirm={leave}
      onClose={onClose}
    />
  );
}
