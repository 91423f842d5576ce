import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH } from "@/lib/config/limits.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";
import { callAuth } from "./auth-client.ts";
import { CredentialFields } from "./credential-fields.tsx";
import { useSettings } from "./use-profile.ts";

export function KeepDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("account");
  const router = useRouter();
  const { announce } = useSettings();
  async function keep(fields: object): Promise<Outcome> {
    const outcome = await callAuth("sign-up/email", { ...fields, name: "" });
    if (!outcome.ok) return outcome;
    announce("saved");
    router.refresh();
    return outcome;
  }

  return (
    <Dialog title={t("addEmail")} onClose={onClose}>
      <p className="text-muted text-sm">{t("keepAbout")}</p>
      <Form action={t("keep")} onSubmit={keep}>
        <CredentialFields isNew />
      </Form>
    </Dialog>
  );
}

export function PasswordDialog({ email, onClose }: { email: string; onClose(): void }): ReactNode {
  const t = useTranslations("account");
  const { announce } = useSettings();
  async function change(fields: object): Promise<Outcome> {
    const outcome = await callAuth("change-password", fields);
    if (!outcome.ok) return outcome;
    announce("passwordChanged");
    onClose();
    return outcome;
  }

  return (
    <Dialog title={t("changePassword")} onClose={onClose}>
      <p className="text-muted text-sm">{t("changePasswordAbout")}</p>
      <Form action={t("changePassword")} onSubmit={change}>
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <Field
          data-autofocus
          label={t("currentPassword")}
          name="currentPassword"
          type="password"
          autoComplete="current-password"
          required
        />
        <Field
          label={t("newPassword")}
          hint={t("passwordHint", { length: MIN_PASSWORD_LENGTH })}
          name="newPassword"
          type="password"
          autoComplete="new-password"
          required
        />
      </Form>
    </Dialog>
  );
}
