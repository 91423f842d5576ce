import { CircleCheck, LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { chooseModel, testConnection } from "@/app/setup/actions.ts";
import { PRESETS, type ServerProvider } from "@/lib/models/providers.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { ModelName, type ServerDraft } from "./model-name.tsx";

// Anything quicker would read as no time at all.
const LEAST_SECONDS = 0.1;

type Props = {
  provider: ServerProvider;
  draft: ServerDraft;
  /** For the address in the draft. */
  hasStoredKey: boolean;
  onChange(change: Partial<ServerDraft>): void;
};

function About({ provider }: { provider: ServerProvider }): ReactNode {
  const t = useTranslations("admin.about");
  if (provider === "other" || provider === "ollama" || provider === "lmstudio" || provider === "llamacpp")
    return t(provider);
  const { name, keysUrl } = PRESETS[provider];
  const link = (text: ReactNode): ReactNode => (
    <a href={keysUrl} target="_blank" rel="noreferrer" className="text-accent underline">
      {text}
    </a>
  );
  return t.rich("hosted", { name, link });
}

export function ServerForm({ provider, draft, hasStoredKey, onChange }: Props): ReactNode {
  const t = useTranslations("admin");
  const { submit, isBusy, error } = useSubmit();
  // It is shown only while the form still holds what it was about.
  const [success, setSuccess] = useState<{ text: string; about: ServerDraft } | null>(null);
  const isCurrent = JSON.stringify(success?.about) === JSON.stringify(draft);
  const needsKey = provider !== "other" && PRESETS[provider].keysUrl !== undefined;
  const source = { kind: "server", ...draft };

  async function test(): Promise<Outcome> {
    const outcome = await testConnection(source);
    if (!outcome.ok) return outcome;
    const seconds = Math.max(LEAST_SECONDS, outcome.value / 1000);
    setSuccess({ text: t("works", { seconds }), about: draft });
    return outcome;
  }

  async function choose(): Promise<Outcome> {
    const outcome = await chooseModel(source);
    if (!outcome.ok) return outcome;
    onChange({ apiKey: "" });
    setSuccess({ text: t("chosen"), about: { ...draft, apiKey: "" } });
    return outcome;
  }

  function run(work: () => Promise<Outcome>): void {
    setSuccess(null);
    submit(work);
  }

  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        run(choose);
      }}
    >
      <p className="text-muted text-sm">
        <About provider={provider} />
      </p>
      <Field
        label={t("baseUrl")}
        hint={needsKey ? undefined : t("baseUrlHint")}
        type="url"
        value={draft.baseUrl}
        required
        onChange={({ target }) => onChange({ baseUrl: target.value })}
      />
      <Field
        label={t("apiKey")}
        hint={t(`keyHints.${hasStoredKey ? "stored" : needsKey ? "needed" : "optional"}`)}
        type="password"
        autoComplete="new-password"
        placeholder={hasStoredKey ? "••••••••••••" : undefined}
        value={draft.apiKey}
        onChange={({ target }) => onChange({ apiKey: target.value })}
      />
      <ModelName draft={draft} onChange={(model) => onChange({ model })} />
      {error}
      <p role="status" className="flex gap-2 text-sm empty:sr-only">
        {isBusy && (
          <>
            <LoaderCircle size={18} className="shrink-0 text-accent motion-safe:animate-spin" />
            {t("testing")}
          </>
        )}
        {!isBusy && isCurrent && (
          <>
            <CircleCheck size={18} className="shrink-0 text-success" />
            {success?.text}
          </>
        )}
      </p>
      <div className="flex flex-col gap-2 sm:flex-row sm:justify-end">
        <Button
          look="secondary"
          disabled={isBusy}
          onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && run(test)}
        >
          {t("test")}
        </Button>
        <Button type="submit" disabled={isBusy}>
          {t("use")}
        </Button>
      </div>
    </form>
  );
}
