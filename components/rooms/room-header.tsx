import { UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { useChat } from "../chat/context.ts";
import { AiLabel, HeaderBar, PanelButton } from "../chat/header-bar.tsx";
import { isTyping } from "../chat/store.ts";
import { RoomAvatar } from "../list/room-avatar.tsx";
import { useRoom } from "./use-room.ts";

export function RoomHeader({ lines }: { lines: CareLine[] }): ReactNode {
  const t = useTranslations();
  const { title, persona, members } = useRoom();
  const showsTyping = useChat(isTyping);
  const people = [...members.filter(({ isYou }) => !isYou).map(({ name }) => name), t("chat.you")];
  const identity = (
    <>
      <RoomAvatar persona={persona} className="size-11" />
      <div className="min-w-0">
        <h1 dir="auto" className="truncate font-semibold text-[1.0625rem] leading-tight">
          {title}
        </h1>
        <p className="flex items-center gap-1 text-[0.8125rem] text-muted">
          <bdi className="max-w-24 shrink-0 truncate">{persona.name}</bdi>
          <AiLabel />
          <span className={`truncate ${showsTyping ? "text-accent" : ""}`}>
            {showsTyping ? t("chat.typingShort") : `· ${people.join(", ")}`}
          </span>
        </p>
      </div>
    </>
  );
  const count = t("rooms.people", { count: members.length });
  return (
    <HeaderBar identity={identity} profileLabel={t("rooms.panel.title")} lines={lines}>
      <span className="flex max-sm:hidden">
        <PanelButton panel="profile" icon={UsersRound} label={count} text={count} />
      </span>
    </HeaderBar>
  );
}
