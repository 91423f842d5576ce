import { Brain, Copy, Pencil, RefreshCw, Reply, ThumbsDown, ThumbsUp, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { deleteMessage, editMessage, rateReply, regenerateReply } from "@/app/chat/actions.ts";
import { countCharacters, MAX_MESSAGE_CHARACTERS } from "@/lib/config/limits.ts";
import type { MessageView } from "@/lib/conversation/views.ts";
import { Receipt } from "../memory/receipt.tsx";
import { plainText } from "../text/plain-text.ts";
import { Confirm } from "../ui/confirm.tsx";
import { copyText } from "../ui/copy-text.ts";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { usePersona } from "../ui/persona.ts";
import { outcomeOf, unwrap } from "../ui/request.ts";
import { TextDialog } from "../ui/text-dialog.tsx";
import { showToast } from "../ui/toast.tsx";
import { useSubmit } from "../ui/use-submit.tsx";
import { useChat, useMessenger } from "./context.ts";
import { canRegenerate } from "./store.ts";

const THUMBS = [
  ["up", ThumbsUp],
  ["down", ThumbsDown],
] as const;

type Props = { message: MessageView; opener: HTMLElement };

function Actions({ message, opener }: Props): ReactNode {
  const { id, text, role, speaker, thumb } = message;
  const t = useTranslations("message");
  const { name } = usePersona();
  const messenger = useMessenger();
  const canAskAgain = useChat((state) => canRegenerate(state, id));
  const { submit, isBusy, error } = useSubmit();
  const [step, setStep] = useState<"menu" | "edit" | "delete" | "recalled">("menu");
  const isHerReply = role === "assistant" && speaker === null;

  // A slow answer must not close a menu that has been opened since.
  const close = (): void =>
    messenger.store.setState(({ chosen }) => (chosen?.id === id ? { chosen: null } : {}));
  const show = (change: Partial<MessageView> | null): void => messenger.showChange(id, change);
  function act(work: () => Promise<void>): void {
    if (!isBusy) submit(() => outcomeOf(work().then(close)));
  }
  function reply(): void {
    // iOS opens its keyboard only within the tap, and the menu holds focus until it has closed.
    flushSync(close);
    messenger.replyTo(message);
  }
  async function copy(): Promise<void> {
    showToast(t((await copyText(text)) ? "copied" : "notCopied"));
  }
  async function rate(rating: MessageView["thumb"]): Promise<void> {
    await unwrap(rateReply(id, rating));
    show({ thumb: rating });
  }

  if (step === "recalled") return <Receipt replyId={id} onClose={close} />;
  if (step === "edit")
    return (
      <TextDialog
        title={t("editTitle")}
        hint={t("editHint", { name })}
        initial={text}
        limit={MAX_MESSAGE_CHARACTERS}
        count={countCharacters}
        onSave={(typed) => unwrap(editMessage(id, typed)).then(show)}
        onClose={close}
      />
    );
  if (step === "delete")
    return (
      <Confirm
        title={t("deleteTitle")}
        quote={plainText(text)}
        consequence={t("deleteHint", { name })}
        action={t("delete")}
        onConfirm={() => unwrap(deleteMessage(id)).then(() => show(null))}
        onClose={close}
      />
    );
  return (
    <Menu label={t("actions")} quote={plainText(text)} opener={opener} error={error} onClose={close}>
      <MenuItem icon={Reply} onClick={reply}>
        {t("reply")}
      </MenuItem>
      <MenuItem icon={Copy} onClick={() => act(copy)}>
        {t("copy")}
      </MenuItem>
      {role === "user" && (
        <MenuItem icon={Pencil} onClick={() => setStep("edit")}>
          {t("edit")}
        </MenuItem>
      )}
      {isHerReply && (
        <MenuItem icon={Brain} onClick={() => setStep("recalled")}>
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
        <MenuItem
          icon={RefreshCw}
          onClick={() => act(() => unwrap(regenerateReply(id)).then(() => void (isHerReply && show(null))))}
        >
          {t(isHerReply ? "regenerate" : "askForReply")}
        </MenuItem>
      )}
      <MenuItem icon={Trash2} isDangerous onClick={() => setStep("delete")}>
        {t("delete")}
      </MenuItem>
    </Menu>
  );
}

/** One menu serves all messages. It is outside the log, so that it is not read out as part of the chat. */
export function MessageActions(): ReactNode {
  const chosen = useChat((state) => state.chosen);
  const message = useChat((state) => state.shown.messages.find(({ id }) => id === state.chosen?.id));
  return chosen && message && <Actions key={message.id} message={message} opener={chosen.opener} />;
}
