import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { startPersona } from "@/app/studio/actions.ts";
import { MAX_LABEL_LENGTH, MAX_TEXT_LENGTH } from "@/lib/persona/limits.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { CONTROL, Field } from "../ui/field.tsx";
import { unwrap } from "../ui/request.ts";
import { keep, useKept } from "./kept.ts";
import { useWork } from "./use-work.tsx";

export function NewPersona({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("studio");
  const id = useId();
  const router = useRouter();
  const [typed, setTyped] = useKept("new", { name: "", description: "" });
  const [isMade, setMade] = useState(false);
  const { run, isBusy, failure } = useWork();
  async function create(): Promise<void> {
    const slug = await unwrap(startPersona(typed));
    keep("new", null);
    setMade(true);
    router.push(`/studio/${slug}`);
  }
  return (
    <Dialog title={t("new.title")} onClose={onClose}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          run(create);
        }}
      >
        <Field
          label={t("fields.name")}
          data-autofocus
          required
          pattern=".*\S.*"
          autoComplete="off"
          maxLength={MAX_LABEL_LENGTH}
          value={typed.name}
          onChange={({ target: { value } }) => setTyped((old) => ({ ...old, name: value }))}
        />
        <div className="flex flex-col gap-1.5 text-sm">
          <label htmlFor={id} className="font-medium">
            {t("fields.identity")}
          </label>
          <textarea
            id={id}
            dir="auto"
            rows={6}
            required
            maxLength={MAX_TEXT_LENGTH}
            aria-describedby={`${id}-hint`}
            placeholder={t("new.example")}
            value={typed.description}
            onChange={({ target: { value } }) => setTyped((old) => ({ ...old, description: value }))}
            className={`${CONTROL} py-2.5`}
          />
          <p id={`${id}-hint`} className="text-muted text-xs">
            {t("new.hint")}
          </p>
        </div>
        {failure}
        <Button type="submit" disabled={isBusy || isMade}>
          {t("new.create")}
        </Button>
      </form>
    </Dialog>
  );
}
