"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { SourceView } from "@/lib/conversation/choose-model.ts";
import { isSameServer, PRESETS, providerOf, type ServerProvider } from "@/lib/models/providers.ts";
import { Card } from "../ui/card.tsx";
import { useLive } from "../ui/use-live.ts";
import { EmbeddedForm, type KnownModels } from "./embedded-form.tsx";
import type { ServerDraft } from "./model-name.tsx";
import { type Provider, ProviderPicker } from "./provider-picker.tsx";
import { ServerForm } from "./server-form.tsx";

function firstDraft(provider: ServerProvider, inUse: SourceView | null): ServerDraft {
  if (inUse?.kind === "server" && providerOf(inUse.baseUrl) === provider)
    return { baseUrl: inUse.baseUrl, apiKey: "", model: inUse.model };
  return { baseUrl: provider === "other" ? "" : PRESETS[provider].baseUrl, apiKey: "", model: "" };
}

export function ModelForm({ inUse, known }: { inUse: SourceView | null; known: KnownModels }): ReactNode {
  const t = useTranslations("admin");
  const isLive = useLive();
  const [provider, setProvider] = useState<Provider | null>(
    inUse && (inUse.kind === "server" ? providerOf(inUse.baseUrl) : "embedded"),
  );
  // One for each provider, so that a key typed for one never goes to another.
  const [drafts, setDrafts] = useState<Partial<Record<ServerProvider, ServerDraft>>>({});
  const [address, setAddress] = useState(inUse?.kind === "embedded" ? inUse.address : known.recommended);

  function serverForm(chosen: ServerProvider): ReactNode {
    const draft = drafts[chosen] ?? firstDraft(chosen, inUse);
    return (
      <ServerForm
        key={chosen}
        provider={chosen}
        draft={draft}
        hasStoredKey={inUse?.kind === "server" && inUse.hasKey && isSameServer(inUse.baseUrl, draft.baseUrl)}
        onChange={(change) =>
          setDrafts((all) => ({ ...all, [chosen]: { ...(all[chosen] ?? draft), ...change } }))
        }
      />
    );
  }

  return (
    <Card title={t("choose")} hint={t("chooseAbout")}>
      <fieldset disabled={!isLive} className="flex min-w-0 flex-col gap-4">
        <ProviderPicker value={provider} onChange={setProvider} />
        {provider && <hr className="-mx-4 border-line" />}
        {provider === "embedded" && <EmbeddedForm address={address} known={known} onChange={setAddress} />}
        {provider && provider !== "embedded" && serverForm(provider)}
      </fieldset>
    </Card>
  );
}
