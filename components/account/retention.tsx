"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { dismissMissedWarning } from "@/app/retention-actions.ts";
import type { RetentionRule } from "@/lib/privacy/retention-rule.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { useDates } from "../ui/dates.tsx";
import { Dialog } from "../ui/dialog.tsx";

function Rule({ rule: { idleDays, warningDays } }: { rule: RetentionRule }): ReactNode {
  const t = useTranslations("retention");
  return idleDays ? t("rule", { idleDays, warningDays }) : t("never");
}

export function RetentionCard({ rule }: { rule: RetentionRule }): ReactNode {
  const t = useTranslations("retention");
  const recovery = useTranslations("recovery");
  return (
    <Card title={t("title")} hint={rule.idleDays && (rule.isMailed ? recovery("warnedByMail") : t("noMail"))}>
      <p className="text-sm">
        <Rule rule={rule} />
      </p>
    </Card>
  );
}

/** It is Perto that speaks, never she, and it asks nothing of the person. */
export function MissedWarning({ warnedAt, rule }: { warnedAt: string; rule: RetentionRule }): ReactNode {
  const t = useTranslations("retention");
  const { date } = useDates();
  const [isOpen, setOpen] = useState(true);
  function close(): void {
    setOpen(false);
    // If this fails, the notice is only shown once more.
    dismissMissedWarning().catch(() => {});
  }

  return (
    isOpen && (
      <Dialog title={t("kept")} onClose={close}>
        <p>{t("cancelled", { day: date(warnedAt) })}</p>
        <p className="text-muted text-sm">
          <Rule rule={rule} />
        </p>
        <Button className="self-end" data-autofocus onClick={close}>
          {t("understood")}
        </Button>
      </Dialog>
    )
  );
}
