import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { outcomeOf } from "./request.ts";
import { useSubmit } from "./use-submit.tsx";

type Props = {
  title: string;
  quote: string;
  consequence: string;
  action: string;
  onConfirm(): Promise<void>;
  onClose(): void;
};

/** Asks before something that cannot be undone. */
export function Confirm({ title, quote, consequence, action, onConfirm, onClose }: Props): ReactNode {
  const t = useTranslations("common");
  const { submit, isBusy, error } = useSubmit();
  return (
    <Dialog title={title} onClose={onClose}>
      <blockquote className="rounded-2xl bg-raised px-4 py-3">
        <p dir="auto" className="wrap-anywhere line-clamp-4 whitespace-pre-wrap">
          {quote}
        </p>
      </blockquote>
      <p className="text-muted text-sm">
        {consequence} {t("final")}
      </p>
      {error}
      <div className="flex justify-end gap-2">
        <Button look="secondary" data-autofocus onClick={onClose}>
          {t("cancel")}
        </Button>
        <Button
          look="danger"
          disabled={isBusy}
          onClick={() => submit(() => outcomeOf(onConfirm().then(onClose)))}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
