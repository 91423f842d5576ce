import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { chooseModel } from "@/app/setup/actions.ts";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Suggestions } from "./suggestions.tsx";

/** The addresses of the models that Perto would pick by itself. */
export type KnownModels = { recommended: string; starter: string };

type Props = { address: string; known: KnownModels; onChange(address: string): void };

export function EmbeddedForm({ address, known, onChange }: Props): ReactNode {
  const t = useTranslations("admin");
  return (
    <Form action={t("use")} onSubmit={() => chooseModel({ kind: "embedded", address })}>
      <p className="text-muted text-sm">{t("about.embedded")}</p>
      <Field
        label={t("address")}
        hint={t("addressHint")}
        value={address}
        autoCapitalize="none"
        spellCheck={false}
        required
        onChange={({ target }) => onChange(target.value)}
      />
      <Suggestions
        label={t("known")}
        options={[
          [known.recommended, t("recommended")],
          [known.starter, t("starter")],
        ]}
        value={address}
        onPick={onChange}
      />
    </Form>
  );
}
