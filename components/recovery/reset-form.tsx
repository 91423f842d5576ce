"use client";

import { Check, KeyRound, Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Heading, TEXT_LINK } from "@/app/backdrop.tsx";
import { MIN_PASSWORD_LENGTH } from "@/lib/config/limits.ts";
import { callAuth } from "../account/auth-client.ts";
import { reloadOtherTabs } from "../account/sign-out.ts";
import { LinkButton } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";
import { Result } from "./result.tsx";

/** `email` is null when the link no longer works. */
export function ResetForm({ token, email }: { token: string; email: string | null }): ReactNode {
  const t = useTranslations();
  const [ending, setEnding] = useState<"done" | "expired" | null>(null);
  async function reset({ newPassword }: Record<string, unknown>): Promise<Outcome> {
    const outcome = await callAuth("reset-password", { token, newPassword });
    if (outcome.ok) {
      reloadOtherTabs();
      setEnding("done");
    } else if (outcome.code === "link_invalid") setEnding("expired");
    return outcome;
  }

  if (ending === "done") {
    return (
      <>
        <Result>
          <Heading icon={<Check />} title={t("recovery.done")}>
            {t("recovery.doneAbout")}
          </Heading>
        </Result>
        <LinkButton href="/sign-in">{t("account.signIn")}</LinkButton>
      </>
    );
  }
  if (ending === "expired" || email === null) {
    const heading = (
      <Heading icon={<Unlink />} title={t("recovery.expired")}>
        {t("recovery.expiredAbout")}
      </Heading>
    );
    return (
      <>
        {ending ? <Result>{heading}</Result> : heading}
        <LinkButton href="/forgot">{t("recovery.newLink")}</LinkButton>
        <a href="/sign-in" className={`-my-2 ${TEXT_LINK}`}>
          {t("recovery.toSignIn")}
        </a>
      </>
    );
  }
  return (
    <>
      <Heading icon={<KeyRound />} title={t("recovery.reset")}>
        {t("recovery.resetAbout")}
      </Heading>
      <Form action={t("recovery.save")} onSubmit={reset}>
        {/* It tells the person, and their password manager, which account this is. */}
        <div className="[&_input]:border-transparent [&_input]:bg-raised">
          <Field label={t("account.email")} name="email" autoComplete="username" value={email} readOnly />
        </div>
        <Field
          label={t("recovery.newPassword")}
          name="newPassword"
          type="password"
          autoComplete="new-password"
          hint={t("account.passwordHint", { length: MIN_PASSWORD_LENGTH })}
          required
        />
      </Form>
    </>
  );
}
