import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "../../ui/field.tsx";

export function PasswordField({ email }: { email: string }): ReactNode {
  const t = useTranslations("account");
  return (
    <>
      {/* Tells a password manager which entry to fill in. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <Field
        data-autofocus
        label={t("password")}
        hint={t("signedIn", { email })}
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
    </>
  );
}
