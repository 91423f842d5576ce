"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { dismissMissedWarning } from "@/app/notice-actions.ts";
import type { RetentionRule } from "@/lib/privacy/retention-rule.ts";
import { Card } from "../ui/card.tsx";
import { useDates } from "../ui/dates.tsx";
import { OneTimeNotice } from "./one-time-notice.tsx";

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

export function MissedWarning({ warnedAt, rule }: { warnedAt: string; rule: RetentionRule }): ReactNode {
  const t = useTranslations("retention");
  const { date } = useDates();
  return (
    <OneTimeNotice title={t("kept")} markRead={dismissMissedWarning}>
      <p>{t("cancelled", { day: date(warnedAt) })}</p>
      <p className="text-muted text-sm">
        <Rule rule={rule} />
      </p>
    </OneTimeNotice>
  );
}
