import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useChat, useMessenger } from "../chat/context.ts";
import { ChosenMessage } from "../chat/message-menu.tsx";
import { Search } from "../chat/search.tsx";
import { SidePanel } from "../ui/side-panel.tsx";
import { AboutRoom } from "./about-room.tsx";
import { RoomActions } from "./room-actions.tsx";

/** All that opens beside or over a room. */
export function RoomOverlays(): ReactNode {
  const t = useTranslations();
  const { store } = useMessenger();
  const panel = useChat((state) => state.panel);
  const isSearch = panel === "search";
  return (
    <>
      {panel && (
        <SidePanel
          key={panel}
          title={t(isSearch ? "find.title" : "rooms.panel.title")}
          onClose={() => store.setState({ panel: null })}
        >
          {isSearch ? <Search hint={t("rooms.findHint")} /> : <AboutRoom />}
        </SidePanel>
      )}
      <ChosenMessage actions={RoomActions} />
    </>
  );
}
