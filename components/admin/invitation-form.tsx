"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { invite } from "@/app/setup/actions.ts";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";

export function InvitationForm(): ReactNode {
  const t = useTranslations("admin");
  const [link, setLink] = useState<string>();
  async function makeLink(): Promise<Outcome> {
    const outcome = await invite();
    if (outcome.ok) setLink(outcome.value);
    return outcome;
  }

  return (
    <Form action={t("invite")} onSubmit={makeLink}>
      <h2 className="font-semibold">{t("invitations")}</h2>
      <p className="text-muted text-sm">{t("invitationsAbout")}</p>
      {link && <Field label={t("link")} value={link} readOnly onFocus={(event) => event.target.select()} />}
    </Form>
  );
}
