import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { BackupSchedule } from "@/lib/config/backup-settings.ts";
import { isLoopback } from "@/lib/config/loopback.ts";
import type { Retention } from "@/lib/config/schedules.ts";
import type { Recipient } from "@/lib/privacy/recipients.ts";
import { Contact } from "../recovery/contact.tsx";
import { Card } from "../ui/card.tsx";

type Props = {
  host: string;
  recipients: Recipient[];
  ageCheckHost: string | null;
  mailHost: string | null;
  contact: string | null;
  retention: Retention;
  backups: BackupSchedule | null;
};

const PURPOSES = ["memory", "progression", "analytics"] as const;
const KEPT = ["chat", "derived", "rooms", "personas", "account", "browser"] as const;
const RIGHTS = ["export", "correct", "withdraw", "erase", "complain"] as const;

function Points({ points }: { points: string[] }): ReactNode {
  return (
    <ul className="flex list-disc flex-col gap-2 ps-5 marker:text-accent">
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

function Terms({ terms }: { terms: [term: string, meaning: string][] }): ReactNode {
  return (
    <dl className="flex flex-col gap-3 rounded-xl bg-raised p-3.5">
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt className="font-medium">{term}</dt>
          <dd className="text-muted">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Its hosts and periods come from the settings in force, so it cannot fall behind them. */
export function Notice({
  host,
  recipients,
  ageCheckHost,
  mailHost,
  contact,
  retention,
  backups,
}: Props): ReactNode {
  const t = useTranslations("privacyNotice");
  const consents = useTranslations("consents");
  const isMailed = retention.isMailed && retention.accountDays !== null;
  const keptFor = (whose: "guests" | "accounts", days: number | null): string =>
    days === null
      ? t(`retention.${whose}Kept`)
      : t(`retention.${whose}`, { days, warning: retention.warningDays });
  return (
    <div className="wrap-anywhere flex flex-col gap-6 text-sm leading-relaxed">
      <Card title={t("who.title")}>
        <p>{t("who.text", { host })}</p>
        <Contact contact={contact} />
      </Card>
      <Card title={t("kept.title")}>
        <Points points={KEPT.map((each) => t(`kept.${each}`))} />
      </Card>
      <Card title={t("purposes.title")}>
        <p>{t("purposes.chat")}</p>
        <p>{t("purposes.optional")}</p>
        <Terms terms={PURPOSES.map((each) => [consents(`${each}.name`), consents(`${each}.about`)])} />
        <p>{t("purposes.statistics")}</p>
        <p>{t("purposes.email")}</p>
      </Card>
      <Card title={t("recipients.title")}>
        <Terms
          terms={recipients.map(({ job, hosts }) => [
            t(`recipients.${job}`),
            hosts.join(", ") || t("recipients.here"),
          ])}
        />
        <p>
          {t(recipients.some(({ hosts }) => hosts.length > 0) ? "recipients.outside" : "recipients.inside")}
        </p>
        {ageCheckHost && <p>{t("recipients.ageCheck", { host: ageCheckHost })}</p>}
        {mailHost && (
          <p>{isLoopback(mailHost) ? t("recipients.mailHere") : t("recipients.mail", { host: mailHost })}</p>
        )}
        <p>{t("recipients.staff")}</p>
        <p>{t("recipients.operator")}</p>
      </Card>
      <Card title={t("retention.title")}>
        <Points
          points={[
            keptFor("guests", retention.guestDays),
            keptFor("accounts", retention.accountDays),
            ...((retention.guestDays ?? retention.accountDays)
              ? [t(isMailed ? "retention.mailed" : "retention.notMailed")]
              : []),
            ...(retention.accountDays ? [t("retention.staff")] : []),
            t("retention.erasures"),
            backups
              ? t("retention.scheduledBackups", {
                  ...backups,
                  days: Math.ceil((backups.everyHours * backups.keep) / 24),
                })
              : t("retention.backups"),
          ]}
        />
      </Card>
      <Card title={t("rights.title")}>
        <Points points={RIGHTS.map((each) => t(`rights.${each}`))} />
      </Card>
    </div>
  );
}
