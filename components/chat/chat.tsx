"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import type { ModelsView } from "@/lib/conversation/health.ts";
import type { LiveView } from "@/lib/conversation/views.ts";
import { Notices } from "../care/notices.tsx";
import { PersonaContext } from "../ui/persona.ts";
import { privateChannel } from "./api.ts";
import { Beginning, Openers } from "./beginning.tsx";
import { ChatFrame } from "./chat-frame.tsx";
import { Composer } from "./composer.tsx";
import { MessengerContext } from "./context.ts";
import { Header } from "./header.tsx";
import { LaterOverlays } from "./later-overlays.tsx";
import { Messenger } from "./messenger.ts";
import { Transcript } from "./transcript.tsx";

type Props = {
  persona: { slug: string; name: string; tagline: string };
  live: LiveView;
  showsProgress: boolean;
  /** The consent to progression. */
  isGrowing: boolean;
  /** The daily cap has been reached. */
  isCapped: boolean;
  models: ModelsView;
  lines: CareLine[];
  /** Under her greeting, until something has been said. */
  opening?: ReactNode;
};

export function Chat({
  persona,
  live,
  showsProgress,
  isGrowing,
  isCapped,
  models,
  lines,
  opening,
}: Props): ReactNode {
  const t = useTranslations("chat");
  const { slug, name, tagline } = persona;
  const [messenger] = useState(() => new Messenger(privateChannel(slug, live.conversationId), live));
  return (
    <MessengerContext value={messenger}>
      <PersonaContext value={persona}>
        <ChatFrame
          header={<Header tagline={tagline} lines={lines} showsProgress={showsProgress} />}
          models={models}
          overlays={<LaterOverlays tagline={tagline} showsProgress={showsProgress} isGrowing={isGrowing} />}
        >
          <Transcript
            label={t("transcript", { name })}
            lines={lines}
            showsLevels={showsProgress}
            beginning={<Beginning />}
            ending={<Openers>{opening}</Openers>}
          />
          <Notices isCapped={isCapped} />
          <Composer placeholder={t("placeholder", { name })} />
        </ChatFrame>
      </PersonaContext>
    </MessengerContext>
  );
}
