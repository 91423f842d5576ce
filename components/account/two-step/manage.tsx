"use client";

import { ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Heading, TEXT_LINK } from "@/app/backdrop.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import type { Outcome } from "../../ui/use-submit.tsx";
import { callAuth } from "../auth-client.ts";
import { BackupCodes } from "./backup-codes.tsx";
import { beginEnrolment } from "./begin-enrolment.ts";
import { Enrolment } from "./enrolment.tsx";
import { PasswordField } from "./password-field.tsx";

type Change = "renew" | "replace" | "turnOff";

type Props = { email: string; isStaff: boolean; codesLeft: number };

/** Staff cannot do without a second factor, so they are offered only another one. */
export function Manage({ email, isStaff, codesLeft }: Props): ReactNode {
  const t = useTranslations("signIn");
  const [asked, setAsked] = useState<Change | null>(null);
  const [codes, setCodes] = useState<string[] | null>(null);
  const [isReplacing, setReplacing] = useState(false);

  async function renew(fields: object): Promise<Outcome> {
    const outcome = await callAuth<{ backupCodes: string[] }>("two-factor/generate-backup-codes", fields);
    if (outcome.ok) setCodes(outcome.value.backupCodes);
    return outcome;
  }

  async function remove(fields: Record<string, unknown>): Promise<Outcome> {
    const outcome = await callAuth("two-factor/disable", fields);
    if (!outcome.ok) return outcome;
    if (asked === "turnOff") location.replace("/settings");
    // If this fails, the enrolment asks for the password itself.
    else await beginEnrolment(fields.password).finally(() => setReplacing(true));
    return outcome;
  }

  if (codes) return <BackupCodes codes={codes} email={email} next="/settings" />;
  if (isReplacing) return <Enrolment email={email} isStaff={isStaff} next="/settings" />;
  const changes: Change[] = isStaff ? ["renew", "replace"] : ["renew", "replace", "turnOff"];
  return (
    <>
      <Heading icon={<ShieldCheck />} title={t("manage.title")}>
        {t("manage.about")} {t("manage.codesLeft", { count: codesLeft })}
      </Heading>
      <div className="flex flex-col gap-2">
        {changes.map((change) => (
          <Button key={change} look="secondary" aria-haspopup="dialog" onClick={() => setAsked(change)}>
            <span className={change === "turnOff" ? "text-danger" : ""}>{t(`manage.${change}`)}</span>
          </Button>
        ))}
      </div>
      <a href="/settings" className={`-my-2 ${TEXT_LINK}`}>
        {t("toSettings")}
      </a>
      {asked && (
        <Dialog title={t(`manage.${asked}`)} onClose={() => setAsked(null)}>
          <p className="text-muted text-sm">{t(`manage.${asked}About`)}</p>
          <Form action={t(`manage.${asked}`)} onSubmit={asked === "renew" ? renew : remove}>
            <PasswordField email={email} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
