import { RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useChat, useMessenger } from "../chat/context.ts";
import { type Chosen, MessageMenu } from "../chat/message-menu.tsx";
import { isOwn, ownName } from "../chat/store.ts";
import { MenuItem } from "../ui/menu.tsx";
import { deleteFrom, editMessage, regenerateAnswer } from "./api.ts";
import { useRoom } from "./use-room.ts";

/** What can be done with a message of a room. */
export function RoomActions(chosen: Chosen): ReactNode {
  const { id } = chosen.message;
  const t = useTranslations();
  const room = useRoom();
  const messenger = useMessenger();
  const isMine = isOwn(chosen.message, useChat(ownName));
  const canAskAgain = useChat((state) => state.mayRegenerate === id);
  const { name } = room.persona;

  const edit = {
    hint: t("rooms.editHint", { name }),
    save: (text: string) => editMessage(room.id, id, text),
  };
  const remove = {
    hint: t("rooms.deleteHint", { name }),
    confirm: () => deleteFrom(room.id, "messages", id),
  };
  const askAgain = (): Promise<void> =>
    regenerateAnswer(room.id, id).then(() => messenger.showChange(id, null));
  return (
    <MessageMenu {...chosen} edit={isMine ? edit : null} remove={isMine ? remove : null}>
      {(act) =>
        canAskAgain && (
          <MenuItem icon={RefreshCw} onClick={() => act(askAgain)}>
            {t("message.regenerate")}
          </MenuItem>
        )
      }
    </MessageMenu>
  );
}
