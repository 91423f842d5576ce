import { Brain, RefreshCw, ThumbsDown, ThumbsUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { deleteMessage, editMessage, rateReply, regenerateReply } from "@/app/chat/actions.ts";
import type { MessageView } from "@/lib/conversation/views.ts";
import { Receipt } from "../memory/receipt.tsx";
import { MenuItem } from "../ui/menu.tsx";
import { usePersona } from "../ui/persona.ts";
import { unwrap } from "../ui/request.ts";
import { useChat, useMessenger } from "./context.ts";
import { type Chosen, MessageMenu } from "./message-menu.tsx";
import { canRegenerate } from "./store.ts";

const THUMBS = [
  ["up", ThumbsUp],
  ["down", ThumbsDown],
] as const;

/** What can be done with a message of a private chat. */
export function MessageActions(chosen: Chosen): ReactNode {
  const { id, role, speaker, thumb } = chosen.message;
  const t = useTranslations("message");
  const { name } = usePersona();
  const messenger = useMessenger();
  const canAskAgain = useChat((state) => canRegenerate(state, id));
  const [showsReceipt, setShowsReceipt] = useState(false);
  const isHerReply = role === "assistant" && speaker === null;

  async function rate(rating: MessageView["thumb"]): Promise<void> {
    await unwrap(rateReply(id, rating));
    messenger.showChange(id, { thumb: rating });
  }
  async function askAgain(): Promise<void> {
    await unwrap(regenerateReply(id));
    if (isHerReply) messenger.showChange(id, null);
  }

  if (showsReceipt) return <Receipt replyId={id} onClose={chosen.onClose} />;
  const edit = { hint: t("editHint", { name }), save: (text: string) => unwrap(editMessage(id, text)) };
  return (
    <MessageMenu
      {...chosen}
      edit={role === "user" ? edit : null}
      remove={{ hint: t("deleteHint", { name }), confirm: () => unwrap(deleteMessage(id)) }}
    >
      {(act) => (
        <>
          {isHerReply && (
            <MenuItem icon={Brain} onClick={() => setShowsReceipt(true)}>
              {t("recalled")}
            </MenuItem>
          )}
          {isHerReply &&
            THUMBS.map(([rating, icon]) => (
              <MenuItem
                key={rating}
                icon={icon}
                isChecked={thumb === rating}
                onClick={() => act(() => rate(thumb === rating ? null : rating))}
              >
                {t(rating)}
              </MenuItem>
            ))}
          {canAskAgain && (
            <MenuItem icon={RefreshCw} onClick={() => act(askAgain)}>
              {t(isHerReply ? "regenerate" : "askForReply")}
            </MenuItem>
          )}
        </>
      )}
    </MessageMenu>
  );
}
