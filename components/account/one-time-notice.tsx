"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

type Props = { title: string; markRead(): Promise<unknown>; children: ReactNode };

/** It is Perto that speaks, never she, and it asks nothing of the person. */
export function OneTimeNotice({ title, markRead, children }: Props): ReactNode {
  const t = useTranslations("retention");
  const [isOpen, setOpen] = useState(true);
  function close(): void {
    setOpen(false);
    // If this fails, the notice is only shown once more.
    markRead().catch(() => {});
  }

  return (
    isOpen && (
      <Dialog title={title} onClose={close}>
        {children}
        <Button className="self-end" data-autofocus onClick={close}>
          {t("understood")}
        </Button>
      </Dialog>
    )
  );
}
