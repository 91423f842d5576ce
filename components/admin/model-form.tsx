"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { chooseModel } from "@/app/setup/actions.ts";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";

const KINDS = ["server", "embedded"] as const;

export function ModelForm(): ReactNode {
  const t = useTranslations("admin");
  const [kind, setKind] = useState<(typeof KINDS)[number]>("server");
  return (
    <Form action={t("use")} onSubmit={chooseModel}>
      <div className="flex flex-wrap gap-x-6 text-sm">
        {KINDS.map((option) => (
          <label key={option} className="flex min-h-11 items-center gap-2">
            <input
              type="radio"
              name="kind"
              value={option}
              checked={kind === option}
              onChange={() => setKind(option)}
              className="size-4 accent-accent"
            />
            {t(option)}
          </label>
        ))}
      </div>
      {kind === "server" ? (
        <>
          <Field label={t("baseUrl")} hint={t("baseUrlHint")} name="baseUrl" type="url" required />
          <Field label={t("modelName")} name="model" autoComplete="off" required />
          <Field label={t("apiKey")} name="apiKey" type="password" autoComplete="new-password" />
        </>
      ) : (
        <Field label={t("address")} hint={t("addressHint")} name="address" required />
      )}
    </Form>
  );
}
