"use client";

import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button } from "./button.tsx";

type Props = { title: string; label: string; opener: ReactNode; children: ReactNode };

/** A button and the dialog that it opens: a side panel on a wide screen, a bottom sheet on a phone. */
export function Sheet({ title, label, opener, children }: Props): ReactNode {
  const t = useTranslations("common");
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (isOpen) dialog.current?.showModal();
  }, [isOpen]);

  return (
    <>
      <Button look="quiet" aria-label={label} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {opener}
      </Button>
      {isOpen && (
        <dialog
          ref={dialog}
          aria-labelledby={titleId}
          closedby="any"
          onClose={() => setOpen(false)}
          className="mt-auto max-h-[88dvh] w-full max-w-none rounded-t-3xl bg-surface text-ink backdrop:bg-black/30 sm:ml-auto sm:h-dvh sm:max-h-none sm:w-96 sm:rounded-none sm:shadow-2xl sm:backdrop:bg-transparent"
        >
          <div className="flex items-center justify-between py-2 pr-3 pl-6">
            <h2 id={titleId} className="font-semibold text-lg">
              {title}
            </h2>
            <Button look="quiet" aria-label={t("close")} onClick={() => dialog.current?.close()}>
              <X size={20} />
            </Button>
          </div>
          <div className="flex flex-col gap-6 px-6 pb-8">{children}</div>
        </dialog>
      )}
    </>
  );
}
