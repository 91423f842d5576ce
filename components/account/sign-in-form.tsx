"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";
import { callAuth } from "./auth-client.ts";
import { CredentialFields } from "./credential-fields.tsx";
import { reloadOtherTabs } from "./sign-out.ts";

async function signIn(fields: object): Promise<Outcome> {
  const outcome = await callAuth("sign-in/email", fields);
  if (!outcome.ok) return outcome;
  reloadOtherTabs();
  location.assign("/");
  return outcome;
}

export function SignInForm(): ReactNode {
  const t = useTranslations("account");
  return (
    <Form action={t("signIn")} onSubmit={signIn}>
      <CredentialFields isNew={false} />
    </Form>
  );
}
