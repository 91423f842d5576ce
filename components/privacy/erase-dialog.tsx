import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { outcomeOf } from "../ui/request.ts";
import { useSubmit } from "../ui/use-submit.tsx";

type Props = { title: string; consequence: string; note?: string; onErase(): Promise<void>; onClose(): void };

/** The one question before an erasure. It says what goes, and gives no reason to stay. */
export function EraseDialog({ title, consequence, note, onErase, onClose }: Props): ReactNode {
  const t = useTranslations();
  const { submit, isBusy, error } = useSubmit();
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="text-muted text-sm">
        {consequence} {t("common.final")}
      </p>
      {note && <p className="rounded-2xl bg-raised px-4 py-3 text-sm">{note}</p>}
      {error}
      <div className="flex justify-end gap-2">
        <Button look="secondary" data-autofocus onClick={onClose}>
          {t("common.cancel")}
        </Button>
        <Button look="danger" disabled={isBusy} onClick={() => submit(() => outcomeOf(onErase()))}>
          {t("yourData.erase")}
        </Button>
      </div>
    </Dialog>
  );
}
