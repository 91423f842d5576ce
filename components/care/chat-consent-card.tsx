import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useProfile } from "../account/use-profile.ts";
import { Card } from "../ui/card.tsx";
import { useDates } from "../ui/dates.tsx";
import { Switch } from "../ui/switch.tsx";

/** `at` is when it was last given or withdrawn. Withdrawing takes one tap, as giving did. */
export function ChatConsentCard({ isGiven, at }: { isGiven: boolean; at: string }): ReactNode {
  const t = useTranslations("chatConsent");
  const dates = useDates();
  const { profile, save, error } = useProfile();
  return (
    <Card title={t("title")} hint={t("hint")}>
      <Switch
        name={t("name")}
        isOn={profile.chatConsent === true}
        onChange={(chatConsent) => save({ chatConsent })}
      >
        {t("terms")}{" "}
        <span suppressHydrationWarning>{t(isGiven ? "given" : "withdrawn", { date: dates.date(at) })}</span>
      </Switch>
      {error}
    </Card>
  );
}
