import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";

type Props = {
  title: string;
  /** Whom or what it is about. */
  subject: ReactNode;
  action: string;
  isDangerous?: boolean;
  isDisabled?: boolean;
  onConfirm(): Promise<Outcome>;
  onClose(): void;
  children: ReactNode;
};

/** Asks an admin before acting on someone, and closes once it has worked. */
export function Question(props: Props): ReactNode {
  const { title, subject, action, isDangerous, isDisabled, onConfirm, onClose, children } = props;
  const t = useTranslations("common");
  const { submit, isBusy, error } = useSubmit();
  async function confirm(): Promise<Outcome> {
    const outcome = await onConfirm();
    if (outcome.ok) onClose();
    return outcome;
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p className="wrap-anywhere rounded-2xl bg-raised px-4 py-3 text-sm">{subject}</p>
      {children}
      {error}
      <div className="flex flex-wrap justify-end gap-2">
        <Button look="secondary" data-autofocus onClick={onClose}>
          {t("cancel")}
        </Button>
        <Button
          look={isDangerous ? "danger" : "primary"}
          disabled={isBusy || isDisabled}
          onClick={() => submit(confirm)}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
