"use client";

import { KeyRound, Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Heading, TEXT_LINK } from "@/app/backdrop.tsx";
import { Form } from "../../ui/form.tsx";
import type { Outcome } from "../../ui/use-submit.tsx";
import { callAuth } from "../auth-client.ts";
import { reloadOtherTabs } from "../sign-out.ts";
import { CodeField } from "./code-field.tsx";

export function CodePrompt({ next, isSigningIn }: { next: string; isSigningIn?: boolean }): ReactNode {
  const t = useTranslations("signIn");
  const [isBackup, setBackup] = useState(false);
  async function verify(fields: object): Promise<Outcome> {
    const outcome = await callAuth(`two-factor/verify-${isBackup ? "backup-code" : "totp"}`, fields);
    if (!outcome.ok) return outcome;
    if (isSigningIn) reloadOtherTabs();
    location.replace(next);
    return outcome;
  }

  return (
    <>
      <Heading icon={isBackup ? <KeyRound /> : <Smartphone />} title={t("code.title")}>
        {t(isBackup ? "code.backupAbout" : "code.about")}
      </Heading>
      <Form key={String(isBackup)} action={t("continue")} onSubmit={verify}>
        <CodeField isBackup={isBackup} autoFocus />
      </Form>
      {isBackup && <p className="text-pretty text-center text-muted text-xs">{t("code.lost")}</p>}
      <button type="button" className={`-my-2 ${TEXT_LINK}`} onClick={() => setBackup(!isBackup)}>
        {t(isBackup ? "code.useApp" : "code.useBackup")}
      </button>
    </>
  );
}
