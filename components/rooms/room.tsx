"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import type { CareLine } from "@/lib/care/lines.ts";
import type { ModelsView } from "@/lib/conversation/health.ts";
import type { RoomLiveView } from "@/lib/rooms/views.ts";
import { Notices } from "../care/notices.tsx";
import { BylineContext } from "../chat/byline.tsx";
import { ChatFrame } from "../chat/chat-frame.tsx";
import { Composer } from "../chat/composer.tsx";
import { MessengerContext } from "../chat/context.ts";
import { Messenger } from "../chat/messenger.ts";
import { Transcript } from "../chat/transcript.tsx";
import { PersonaContext } from "../ui/persona.ts";
import { roomChannel } from "./api.ts";
import { depart } from "./depart.ts";
import { MentionBar } from "./mention-bar.tsx";
import { RoomBeginning } from "./room-beginning.tsx";
import { RoomByline } from "./room-byline.tsx";
import { RoomHeader } from "./room-header.tsx";
import { RoomOverlays } from "./room-overlays.tsx";
import { useRoomNews } from "./use-room-news.ts";

function messengerFor(live: RoomLiveView): Messenger {
  const onMissing = (): void => {
    messenger.disconnect();
    depart(messenger.id, "/rooms/removed");
  };
  const messenger = new Messenger(roomChannel(live.room.id, onMissing), live);
  return messenger;
}

type Props = { live: RoomLiveView; isCapped: boolean; models: ModelsView; lines: CareLine[] };

export function Room({ live, isCapped, models, lines }: Props): ReactNode {
  const t = useTranslations("rooms");
  const [messenger] = useState(() => messengerFor(live));
  const { title, persona } = useStore(messenger.store, ({ room }) => room ?? live.room);
  useRoomNews(messenger.store);
  return (
    <MessengerContext value={messenger}>
      <PersonaContext value={persona}>
        <ChatFrame header={<RoomHeader lines={lines} />} models={models} overlays={<RoomOverlays />}>
          <BylineContext value={RoomByline}>
            <div className="contents [--gutter:2.375rem]">
              <Transcript
                label={t("transcript", { title })}
                lines={lines}
                showsLevels={false}
                beginning={<RoomBeginning />}
              />
            </div>
          </BylineContext>
          <Notices isCapped={isCapped} />
          <MentionBar />
          <Composer placeholder={t("placeholder")} />
        </ChatFrame>
      </PersonaContext>
    </MessengerContext>
  );
}
