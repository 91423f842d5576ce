"use client";

import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import type { ApiKeyView } from "@/lib/accounts/api-keys.ts";
import type { Person } from "@/lib/accounts/people.ts";
import type { CareLine } from "@/lib/care/lines.ts";
import type { UsageView } from "@/lib/care/usage/usage.ts";
import type { ConsentDates, Holdings } from "@/lib/privacy/holdings.ts";
import type { RetentionRule } from "@/lib/privacy/retention-rule.ts";
import { ChatConsentCard } from "../care/chat-consent-card.tsx";
import { TimeCard } from "../care/time-card.tsx";
import { DataCard } from "../privacy/data-card.tsx";
import { Subpage } from "../ui/subpage.tsx";
import { useLive } from "../ui/use-live.ts";
import { AccountCard } from "./account-card.tsx";
import { ChatCard } from "./chat-card.tsx";
import { type Device, DevicesCard } from "./devices-card.tsx";
import { KeysCard } from "./keys-card.tsx";
import { NameCard } from "./name-card.tsx";
import { PrivacyCard } from "./privacy-card.tsx";
import { type Places, RegionCard } from "./region-card.tsx";
import { RetentionCard } from "./retention.tsx";
import { type News, SettingsContext } from "./use-profile.ts";

const NEWS_SHOWN_FOR_MS = 3000;

type Props = {
  person: Person;
  /** Her name. */
  persona: string;
  places: Places;
  hosts: string[];
  consentDates: ConsentDates;
  holdings: Holdings;
  keys: ApiKeyView[];
  devices: Device[];
  hasTwoStep: boolean;
  retention: RetentionRule;
  usage: UsageView;
  chatConsentAt: string | undefined;
  lines: CareLine[];
};

export function SettingsPage({
  person,
  persona,
  places,
  hosts,
  consentDates,
  holdings,
  keys,
  devices,
  hasTwoStep,
  usage,
  chatConsentAt,
  retention,
  lines,
}: Props): ReactNode {
  const t = useTranslations("account");
  const isLive = useLive();
  const [latest, setLatest] = useState<{ news: News } | null>(null);
  useEffect(() => {
    if (!latest) return;
    const timer = setTimeout(() => setLatest(null), NEWS_SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  const status = (
    <p role="status" className="px-2 text-sm text-success">
      {latest && (
        <span className="flex items-center gap-1 motion-safe:animate-appear">
          <Check size={16} />
          {t(`news.${latest.news}`)}
        </span>
      )}
    </p>
  );
  return (
    <Subpage title={t("settings")} back={{ href: "/chats", label: t("back") }} action={status} lines={lines}>
      <SettingsContext value={{ saved: person, announce: (news) => setLatest({ news }) }}>
        <fieldset disabled={!isLive} className="flex min-w-0 flex-col gap-6">
          <NameCard persona={persona} />
          <AccountCard email={person.email} role={person.role} hasTwoStep={hasTwoStep} />
          <ChatCard />
          <TimeCard usage={usage} />
          <RegionCard {...places} />
          {chatConsentAt && <ChatConsentCard isGiven={person.chatConsent === true} at={chatConsentAt} />}
          <PrivacyCard hosts={hosts} dates={consentDates} />
          <RetentionCard rule={retention} />
          {person.email && <DevicesCard devices={devices} keyCount={keys.length} />}
          <KeysCard keys={keys} />
          <DataCard {...holdings} canImport={person.adult === true && person.chatConsent === true} />
        </fieldset>
      </SettingsContext>
    </Subpage>
  );
}
