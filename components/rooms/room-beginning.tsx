import { UserRoundPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMessenger } from "../chat/context.ts";
import { RoomAvatar } from "../list/room-avatar.tsx";
import { Button } from "../ui/button.tsx";
import { useLive } from "../ui/use-live.ts";
import { useRoom } from "./use-room.ts";

export function RoomBeginning(): ReactNode {
  const t = useTranslations("rooms");
  const { store } = useMessenger();
  const { title, persona, members } = useRoom();
  const isLive = useLive();
  return (
    <div className="m-auto flex max-w-xs flex-col items-center gap-3 pt-8 pb-4 text-center">
      <RoomAvatar persona={persona} className="size-24 rounded-full shadow-float sm:size-28" />
      <p dir="auto" className="wrap-anywhere pt-1 font-semibold text-xl tracking-tight">
        {title}
      </p>
      <p className="text-balance text-muted text-sm">{t("beginning", { name: persona.name })}</p>
      {members.length === 1 && (
        <Button
          className="mt-2"
          disabled={!isLive}
          aria-haspopup="dialog"
          onClick={() => store.setState({ panel: "profile" })}
        >
          <UserRoundPlus size={18} />
          {t("invite.title")}
        </Button>
      )}
    </div>
  );
}
