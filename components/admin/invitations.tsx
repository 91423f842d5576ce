"use client";

import { Link2 } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { cancelInvitation, invite } from "@/app/admin/people/actions.ts";
import type { OpenInvitation } from "@/lib/accounts/invitations.ts";
import type { Settings } from "@/lib/config/settings.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { PANEL, Section } from "../ui/section.tsx";
import { showToast } from "../ui/toast.tsx";
import { useLive } from "../ui/use-live.ts";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { tagOf } from "./who.tsx";

function Row({ invitation, onRevoked }: { invitation: OpenInvitation; onRevoked(): void }): ReactNode {
  const t = useTranslations("staff.invitations");
  const format = useFormatter();
  const id = useId();
  const isLive = useLive();
  const { submit, isBusy, error } = useSubmit();
  async function revoke(): Promise<Outcome> {
    const outcome = await cancelInvitation(invitation.id);
    if (!outcome.ok) return outcome;
    showToast(t("revoked"));
    onRevoked();
    return outcome;
  }

  return (
    <li className="flex items-center justify-between gap-3 border-line border-t py-2.5 pr-2 pl-4">
      <div className="flex min-w-0 flex-col gap-0.5">
        <p id={id} className="font-medium">
          {t("name", { tag: tagOf(invitation.id) })}
        </p>
        <p suppressHydrationWarning className="text-muted text-xs">
          {t("until", {
            when: format.dateTime(invitation.expiresAt, { dateStyle: "medium", timeStyle: "short" }),
          })}
        </p>
        {error}
      </div>
      <Button look="quiet" aria-describedby={id} disabled={isBusy || !isLive} onClick={() => submit(revoke)}>
        {t("revoke")}
      </Button>
    </li>
  );
}

type Props = { policy: Settings["signup"]; invitations: OpenInvitation[] };

export function Invitations({ policy, invitations }: Props): ReactNode {
  const t = useTranslations();
  const isLive = useLive();
  const { submit, isBusy, error } = useSubmit();
  const [link, setLink] = useState<string>();
  async function makeLink(): Promise<Outcome> {
    const outcome = await invite();
    if (outcome.ok) setLink(outcome.value);
    return outcome;
  }
  function onRevoked(): void {
    // It may be the link on show. The button that had the focus goes with its row.
    setLink(undefined);
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  return (
    <Section title={t("admin.invitations")}>
      <div className={`text-sm ${PANEL}`}>
        <div className="flex flex-col gap-3 p-4">
          <p className="text-muted">
            {t(policy === "invite" ? "admin.invitationsAbout" : `staff.invitations.${policy}`)}
          </p>
          {policy === "invite" && (
            <Button look="secondary" disabled={isBusy || !isLive} onClick={() => submit(makeLink)}>
              <Link2 size={18} />
              {t("admin.invite")}
            </Button>
          )}
          {error}
          {link && <CopyField key={link} label={t("admin.link")} value={link} />}
        </div>
        {invitations.length > 0 && (
          <ul aria-label={t("staff.invitations.unused")}>
            {invitations.map((invitation) => (
              <Row key={invitation.id} invitation={invitation} onRevoked={onRevoked} />
            ))}
          </ul>
        )}
      </div>
    </Section>
  );
}
