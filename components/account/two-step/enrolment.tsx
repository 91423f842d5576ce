"use client";

import { ScanLine, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Heading, TEXT_LINK } from "@/app/backdrop.tsx";
import { Form } from "../../ui/form.tsx";
import type { Outcome } from "../../ui/use-submit.tsx";
import { callAuth } from "../auth-client.ts";
import { BackupCodes } from "./backup-codes.tsx";
import { beginEnrolment, begunEnrolment } from "./begin-enrolment.ts";
import { CodeField } from "./code-field.tsx";
import { CopyButton } from "./copy-button.tsx";
import { PasswordField } from "./password-field.tsx";
import { QrCode } from "./qr-code.tsx";
import { StepHeading } from "./step-heading.tsx";

function Scan({
  uri,
  isStaff,
  onConfirmed,
}: {
  uri: string;
  isStaff: boolean;
  onConfirmed(): void;
}): ReactNode {
  const t = useTranslations("signIn.enrol");
  const key = new URLSearchParams(uri.slice(uri.indexOf("?"))).get("secret") ?? "";
  async function confirm(fields: object): Promise<Outcome> {
    const outcome = await callAuth("two-factor/verify-totp", fields);
    if (outcome.ok) onConfirmed();
    return outcome;
  }

  return (
    <>
      <StepHeading icon={<ScanLine />} title={t("scanTitle")}>
        {isStaff && t("scanWhy")} {t("scanAbout")}
      </StepHeading>
      <QrCode text={uri} label={t("qr")} />
      {/* A phone cannot scan its own screen. */}
      <a href={uri} className={`-my-3 pointer-fine:hidden ${TEXT_LINK}`}>
        {t("openApp")}
      </a>
      <div className="flex flex-wrap items-center gap-x-1 rounded-2xl bg-raised py-3 pr-1.5 pl-4">
        <div className="min-w-0 flex-1">
          <p className="mb-1 text-muted text-xs">{t("key")}</p>
          <code translate="no" className="select-all text-sm">
            {key.replace(/.{4}(?=.)/g, "$& ")}
          </code>
        </div>
        <CopyButton text={key} label={t("copyKey")} />
      </div>
      <Form action={t("confirm")} onSubmit={confirm}>
        <CodeField />
      </Form>
      <p className="-mt-2 text-center text-muted text-xs">{t("signsOut")}</p>
    </>
  );
}

type Props = { email: string; isStaff: boolean; next: string };

/** The password, the app's first code, and then the backup codes. */
export function Enrolment({ email, isStaff, next }: Props): ReactNode {
  const t = useTranslations("signIn");
  const [secrets, setSecrets] = useState(begunEnrolment);
  const [isConfirmed, setConfirmed] = useState(false);
  async function begin({ password }: Record<string, unknown>): Promise<Outcome> {
    const outcome = await beginEnrolment(password);
    setSecrets(begunEnrolment);
    return outcome;
  }

  if (secrets && isConfirmed) return <BackupCodes codes={secrets.backupCodes} email={email} next={next} />;
  if (secrets) return <Scan uri={secrets.totpURI} isStaff={isStaff} onConfirmed={() => setConfirmed(true)} />;
  return (
    <>
      <Heading icon={<ShieldCheck />} title={t("enrol.title")}>
        {t(isStaff ? "enrol.aboutStaff" : "enrol.about")}
      </Heading>
      <Form action={t("continue")} onSubmit={begin}>
        <PasswordField email={email} />
      </Form>
      <a href="/settings" className={`-my-2 ${TEXT_LINK}`}>
        {t("notNow")}
      </a>
    </>
  );
}
