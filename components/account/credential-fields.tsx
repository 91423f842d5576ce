import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH } from "@/lib/config/limits.ts";
import { Field } from "../ui/field.tsx";

export function CredentialFields({ isNew }: { isNew: boolean }): ReactNode {
  const t = useTranslations("account");
  return (
    <>
      <Field
        data-autofocus
        label={t("email")}
        hint={isNew ? t("ownAddress") : undefined}
        name="email"
        type="email"
        autoComplete="username"
        required
      />
      <Field
        label={t("password")}
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? t("passwordHint", { length: MIN_PASSWORD_LENGTH }) : undefined}
        required
      />
    </>
  );
}
