import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { suggestModels } from "@/app/setup/actions.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { useSubmit } from "../ui/use-submit.tsx";
import { Suggestions } from "./suggestions.tsx";

const MAX_SHOWN = 12;

export type ServerDraft = { baseUrl: string; apiKey: string; model: string };

/** The server is asked for its models only when the admin presses the button. */
export function ModelName({
  draft,
  onChange,
}: {
  draft: ServerDraft;
  onChange(model: string): void;
}): ReactNode {
  const t = useTranslations("admin");
  const { submit, isBusy, error } = useSubmit();
  const [listed, setListed] = useState<{ baseUrl: string; names: string[] } | null>(null);
  // What they typed since asking. Picking a name does not narrow the list.
  const [filter, setFilter] = useState("");
  const { baseUrl, apiKey, model } = draft;
  const names = listed?.baseUrl === baseUrl ? listed.names : null;
  const matches = names?.filter((name) => name.toLowerCase().includes(filter)) ?? [];

  const list = (): void =>
    submit(async () => {
      const outcome = await suggestModels({ baseUrl, apiKey });
      setListed(outcome.ok ? { baseUrl, names: outcome.value } : null);
      setFilter("");
      return outcome;
    });

  return (
    <div className="flex flex-col gap-2">
      <Field
        label={t("modelName")}
        value={model}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        required
        onChange={({ target }) => {
          onChange(target.value);
          setFilter(target.value.trim().toLowerCase());
        }}
        beside={
          <Button look="secondary" className="shrink-0" disabled={isBusy || !baseUrl} onClick={list}>
            {t("listModels")}
          </Button>
        }
      />
      {error}
      <Suggestions
        label={t("suggestions")}
        options={matches.slice(0, MAX_SHOWN).map((name) => [name, name])}
        value={model}
        onPick={onChange}
      />
      <p aria-live="polite" className="text-muted text-xs empty:sr-only">
        {names && t("found", { count: names.length })}
        {matches.length > MAX_SHOWN && ` ${t("more", { count: matches.length - MAX_SHOWN })}`}
      </p>
    </div>
  );
}
