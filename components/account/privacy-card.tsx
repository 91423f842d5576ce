import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "../ui/card.tsx";
import { ConsentSwitches, Recipients } from "./consents.tsx";
import { useProfile } from "./use-profile.ts";

export function PrivacyCard({ hosts }: { hosts: string[] }): ReactNode {
  const t = useTranslations("account");
  const { profile, save, error } = useProfile();
  const hint = (
    <>
      {t("stored")} <Recipients hosts={hosts} />
    </>
  );
  return (
    <Card title={t("privacy")} hint={hint}>
      <ConsentSwitches consents={profile.consents} onChange={(consents) => save({ consents })} />
      {error}
    </Card>
  );
}
