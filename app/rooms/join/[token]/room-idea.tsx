import { LockKeyhole, MessagesSquare, Sparkles, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Idea } from "../../../welcome-idea.tsx";

const LINES = [
  ["together", MessagesSquare],
  ["apart", LockKeyhole],
  ["ai", Sparkles],
] as const;

/** Beside the welcome, for a newcomer who came by a room's link. */
export function RoomIdea(): ReactNode {
  const t = useTranslations("rooms.invitation");
  const picture = (
    <span className="grid size-24 shrink-0 place-items-center rounded-full bg-brand text-white shadow-float ring-4 ring-surface lg:size-40">
      <UsersRound strokeWidth={1.5} className="size-1/2" />
    </span>
  );
  const lines = LINES.map(([line, icon]) => ({
    icon,
    lead: t(`idea.${line}.lead`),
    more: t(`idea.${line}.more`),
  }));
  return <Idea picture={picture} title={t("title")} tagline={t("first")} lines={lines} />;
}
