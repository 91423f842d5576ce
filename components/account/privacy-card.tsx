import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Consents } from "@/lib/accounts/profile.ts";
import type { ConsentDates } from "@/lib/privacy/holdings.ts";
import { Card } from "../ui/card.tsx";
import { useDates } from "../ui/dates.tsx";
import { ConsentSwitches, Recipients } from "./consents.tsx";
import { useProfile, useSettings } from "./use-profile.ts";

export function PrivacyCard({ hosts, dates }: { hosts: string[]; dates: ConsentDates }): ReactNode {
  const t = useTranslations("account");
  const { profile, save, error } = useProfile();
  const { saved } = useSettings();
  const { date } = useDates();
  const yourData = useTranslations("yourData");
  const since = (purpose: keyof Consents): string | undefined =>
    dates[purpose] && yourData("since", { on: String(saved.consents[purpose]), date: date(dates[purpose]) });
  const hint = (
    <>
      {t("stored")} <Recipients hosts={hosts} />
    </>
  );
  return (
    <Card title={t("privacy")} hint={hint}>
      <ConsentSwitches
        consents={profile.consents}
        noteFor={since}
        onChange={(consents) => save({ consents })}
      />
      {error}
    </Card>
  );
}
