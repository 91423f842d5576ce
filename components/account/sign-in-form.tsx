"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { leadingTo } from "@/app/return-path.ts";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";
import { callAuth } from "./auth-client.ts";
import { CredentialFields } from "./credential-fields.tsx";
import { reloadOtherTabs } from "./sign-out.ts";

async function signIn(fields: object, next: string): Promise<Outcome> {
  const outcome = await callAuth<{ twoFactorRedirect?: true }>("sign-in/email", fields);
  if (!outcome.ok) return outcome;
  const needsCode = outcome.value.twoFactorRedirect;
  if (!needsCode) reloadOtherTabs();
  location.assign(needsCode ? leadingTo("/two-step", next) : next);
  return outcome;
}

export function SignInForm({ next }: { next: string }): ReactNode {
  const t = useTranslations("account");
  return (
    <Form action={t("signIn")} onSubmit={(fields) => signIn(fields, next)}>
      <CredentialFields isNew={false} />
    </Form>
  );
}
