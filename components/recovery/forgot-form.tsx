"use client";

import { KeyRound, MailCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Heading } from "@/app/backdrop.tsx";
import { callAuth } from "../account/auth-client.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";
import { Result } from "./result.tsx";

export function ForgotForm({ hours, mostPerHour }: { hours: number; mostPerHour: number }): ReactNode {
  const t = useTranslations();
  const [{ email, isSent }, setState] = useState({ email: "", isSent: false });
  async function ask(fields: Record<string, unknown>): Promise<Outcome> {
    const outcome = await callAuth("request-password-reset", fields);
    if (outcome.ok) setState({ email: String(fields.email), isSent: true });
    return outcome;
  }

  if (isSent) {
    const address = (): ReactNode => <bdi className="wrap-anywhere font-medium text-ink">{email}</bdi>;
    return (
      <>
        <Result>
          <Heading icon={<MailCheck />} title={t("recovery.sent")}>
            {t.rich("recovery.sentAbout", { address, hours })}
          </Heading>
        </Result>
        <p className="text-pretty text-center text-muted text-sm">
          {t("recovery.nothingCame", { most: mostPerHour })}
        </p>
        <Button look="secondary" onClick={() => setState({ email, isSent: false })}>
          {t("recovery.again")}
        </Button>
      </>
    );
  }
  return (
    <>
      <Heading icon={<KeyRound />} title={t("recovery.forgot")}>
        {t("recovery.forgotAbout")}
      </Heading>
      <Form action={t("recovery.send")} onSubmit={ask}>
        <Field
          label={t("account.email")}
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={email}
          // Only on coming back, when the button that had the focus is gone.
          autoFocus={email !== ""}
          required
        />
      </Form>
    </>
  );
}
