"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { becomeAdmin } from "@/app/claim/actions.ts";
import { leadingTo } from "@/app/return-path.ts";
import { callAuth } from "../account/auth-client.ts";
import { CredentialFields } from "../account/credential-fields.tsx";
import { beginEnrolment } from "../account/two-step/begin-enrolment.ts";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";

/** `email` is that of whoever is signed in. A guest or a newcomer gives one here. */
export function ClaimForm({ token, email }: { token: string; email: string | null }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const isRegistered = useRef(email !== null);

  async function claim(fields: Record<string, unknown>): Promise<Outcome> {
    if (!isRegistered.current) {
      const signedUp = await callAuth("sign-up/email", { ...fields, name: "" }, token);
      if (!signedUp.ok) return signedUp;
      isRegistered.current = true;
    }
    const outcome = await becomeAdmin(token);
    if (!outcome.ok) return outcome;
    // If this fails, the next page asks for the password itself.
    if (fields.password) await beginEnrolment(fields.password).catch(() => {});
    router.replace(leadingTo("/two-step", "/setup"));
    return outcome;
  }

  return (
    <Form action={t("admin.claim")} onSubmit={claim}>
      {email ? (
        <p className="text-muted text-sm">{t("account.signedIn", { email })}</p>
      ) : (
        <CredentialFields isNew />
      )}
    </Form>
  );
}
