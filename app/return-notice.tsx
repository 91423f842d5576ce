import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { OneTimeNotice } from "@/components/account/one-time-notice.tsx";
import { MissedWarning } from "@/components/account/retention.tsx";
import type { Person } from "@/lib/accounts/people.ts";
import { modelHosts } from "@/lib/conversation/choose-model.ts";
import { missedWarning, ruleFor } from "@/lib/privacy/retention-rule.ts";
import { hasUntoldHost } from "@/lib/privacy/told-hosts.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { dismissNewHosts } from "./notice-actions.ts";

/** What happened while the person was away: a warning of erasure, or a new recipient of their messages. */
export async function ReturnNotice({ person }: { person: Person }): Promise<ReactNode> {
  const runtime = await getRuntime();
  const warnedAt = await missedWarning(runtime.db, person.id);
  const t = await getTranslations("newHosts");
  const hosts = modelHosts(runtime);
  return (
    <>
      {warnedAt && (
        <MissedWarning warnedAt={warnedAt.toISOString()} rule={ruleFor(person, runtime.settings.retention)} />
      )}
      {person.chatConsent && (await hasUntoldHost(runtime, person.id)) && (
        <OneTimeNotice title={t("title")} markRead={dismissNewHosts.bind(null, hosts)}>
          <p className="wrap-anywhere">{t("now", { hosts: hosts.join(", ") })}</p>
          <p className="text-muted text-sm">{t("choice")}</p>
        </OneTimeNotice>
      )}
    </>
  );
}
