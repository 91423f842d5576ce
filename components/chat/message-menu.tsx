import { Copy, Pencil, Reply, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentType, type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { countCharacters, MAX_MESSAGE_CHARACTERS } from "@/lib/config/limits.ts";
import type { MessageView } from "@/lib/conversation/views.ts";
import { plainText } from "../text/plain-text.ts";
import { Confirm } from "../ui/confirm.tsx";
import { copyText } from "../ui/copy-text.ts";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { outcomeOf } from "../ui/request.ts";
import { TextDialog } from "../ui/text-dialog.tsx";
import { showToast } from "../ui/toast.tsx";
import { useSubmit } from "../ui/use-submit.tsx";
import { useChat, useMessenger } from "./context.ts";

export type Chosen = { message: MessageView; opener: HTMLElement; onClose(): void };

type Props = Chosen & {
  /** Each is offered only when it is given. */
  edit: { hint: string; save(text: string): Promise<MessageView> } | null;
  remove: { hint: string; confirm(): Promise<unknown> } | null;
  /** More items. `act` runs one, and closes the menu or shows why it failed. */
  children(act: (work: () => Promise<void>) => void): ReactNode;
};

export function MessageMenu({ message, opener, onClose, edit, remove, children }: Props): ReactNode {
  const { id, text } = message;
  const t = useTranslations("message");
  const messenger = useMessenger();
  const { submit, isBusy, error } = useSubmit();
  const [step, setStep] = useState<"menu" | "edit" | "delete">("menu");

  function act(work: () => Promise<void>): void {
    if (!isBusy) submit(() => outcomeOf(work().then(onClose)));
  }
  function reply(): void {
    // iOS opens its keyboard only within the tap, and the menu holds focus until it has closed.
    flushSync(onClose);
    messenger.replyTo(message);
  }
  async function copy(): Promise<void> {
    showToast(t((await copyText(text)) ? "copied" : "notCopied"));
  }

  if (edit && step === "edit")
    return (
      <TextDialog
        title={t("editTitle")}
        hint={edit.hint}
        initial={text}
        limit={MAX_MESSAGE_CHARACTERS}
        count={countCharacters}
        onSave={(typed) => edit.save(typed).then((edited) => messenger.showChange(id, edited))}
        onClose={onClose}
      />
    );
  if (remove && step === "delete")
    return (
      <Confirm
        title={t("deleteTitle")}
        quote={plainText(text)}
        consequence={remove.hint}
        action={t("delete")}
        onConfirm={() => remove.confirm().then(() => messenger.showChange(id, null))}
        onClose={onClose}
      />
    );
  return (
    <Menu label={t("actions")} quote={plainText(text)} opener={opener} error={error} onClose={onClose}>
      <MenuItem icon={Reply} onClick={reply}>
        {t("reply")}
      </MenuItem>
      <MenuItem icon={Copy} onClick={() => act(copy)}>
        {t("copy")}
      </MenuItem>
      {edit && (
        <MenuItem icon={Pencil} onClick={() => setStep("edit")}>
          {t("edit")}
        </MenuItem>
      )}
      {children(act)}
      {remove && (
        <MenuItem icon={Trash2} isDangerous onClick={() => setStep("delete")}>
          {t("delete")}
        </MenuItem>
      )}
    </Menu>
  );
}

/** One menu serves all messages. It is outside the log, so that it is not read out as part of the chat. */
export function ChosenMessage({ actions: Actions }: { actions: ComponentType<Chosen> }): ReactNode {
  const { store } = useMessenger();
  const opener = useChat((state) => state.chosen?.opener);
  const message = useChat((state) => state.shown.messages.find(({ id }) => id === state.chosen?.id));
  if (!opener || !message) return null;
  // A slow answer must not close a menu that has been opened since.
  const close = (): void =>
    store.setState(({ chosen }) => (chosen?.id === message.id ? { chosen: null } : {}));
  return <Actions key={message.id} message={message} opener={opener} onClose={close} />;
}
