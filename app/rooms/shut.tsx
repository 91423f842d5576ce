import { DoorClosed, Link2Off, UsersRound } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button.tsx";
import { MAX_MEMBERS } from "@/lib/rooms/limits.ts";
import { Heading } from "../backdrop.tsx";
import { Frame } from "../frame.tsx";
import { currentPerson } from "../session.ts";

const ICONS = { removed: DoorClosed, outside: DoorClosed, dead: Link2Off, full: UsersRound };

/** Why someone cannot be in a room, and the way on. */
export async function Shut({ why }: { why: keyof typeof ICONS }): Promise<ReactNode> {
  const t = await getTranslations("rooms.shut");
  const isWelcomed = (await currentPerson())?.adult;
  const Icon = ICONS[why];
  return (
    <Frame>
      <Heading icon={<Icon />} title={t(`${why}.title`)}>
        {t(`${why}.about`, { limit: MAX_MEMBERS })}
      </Heading>
      <LinkButton href={isWelcomed ? "/chats" : "/"}>{t(isWelcomed ? "toChats" : "toStart")}</LinkButton>
    </Frame>
  );
}
