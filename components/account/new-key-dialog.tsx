import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { createApiKey } from "@/app/settings/actions.ts";
import { MAX_KEY_NAME_LENGTH } from "@/lib/config/limits.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import type { Outcome } from "../ui/use-submit.tsx";

export function NewKeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("keys");
  const [key, setKey] = useState<string>();
  async function create({ name }: Record<string, unknown>): Promise<Outcome> {
    const outcome = await createApiKey(name);
    if (outcome.ok) setKey(outcome.value);
    return outcome;
  }

  return (
    <Dialog title={t("new")} onClose={onClose}>
      {key ? (
        <>
          <CopyField label={t("yours")} value={key} />
          <p className="rounded-xl bg-notice px-4 py-3 text-sm">{t("once")}</p>
          <Button onClick={onClose}>{t("done")}</Button>
        </>
      ) : (
        <Form action={t("create")} onSubmit={create}>
          <Field
            data-autofocus
            label={t("name")}
            hint={t("nameHint", { limit: MAX_KEY_NAME_LENGTH })}
            name="name"
            autoComplete="off"
            required
          />
        </Form>
      )}
    </Dialog>
  );
}
