"use client";

import { Brain, Settings2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import type { Person } from "@/lib/accounts/people.ts";
import type { CareLine } from "@/lib/care/lines.ts";
import type { ModelsView } from "@/lib/conversation/health.ts";
import type { MessagePage, RelationshipView } from "@/lib/conversation/views.ts";
import { Settings } from "../account/settings.tsx";
import { PanelButton } from "../relationship/panel-button.tsx";
import { Avatar } from "../ui/avatar.tsx";
import { LinkButton } from "../ui/button.tsx";
import { HelpButton } from "../ui/help.tsx";
import { PersonaContext } from "../ui/persona.ts";
import { Sheet } from "../ui/sheet.tsx";
import { Composer } from "./composer.tsx";
import { MessengerContext } from "./context.ts";
import { keepUnsent } from "./keep-unsent.ts";
import { Messenger } from "./messenger.ts";
import { ModelBanner } from "./model-banner.tsx";
import { createChatStore } from "./store.ts";
import { Transcript } from "./transcript.tsx";

type Props = {
  conversationId: string;
  persona: { slug: string; name: string; tagline: string };
  person: Person;
  page: MessagePage;
  relationship: RelationshipView;
  models: ModelsView;
  hosts: string[];
  lines: CareLine[];
  countries: string[];
};

function useConnectedMessenger(props: Props): Messenger {
  const { conversationId, persona, person, page, relationship, models } = props;
  const [messenger] = useState(() => new Messenger(createChatStore(page, relationship), persona.slug));

  useEffect(() => {
    const stopKeeping = keepUnsent(messenger.store, conversationId);
    const listening = new AbortController();
    const sync = (): void => void (document.hidden || messenger.sync());
    for (const event of ["visibilitychange", "focus", "online"]) addEventListener(event, sync, listening);
    void messenger.sync();
    // Renews the session's cookie.
    fetch("/api/auth/get-session").catch(() => {});
    return () => {
      listening.abort();
      stopKeeping();
    };
  }, [messenger, conversationId]);

  // Its stages and subjects are named in the user's language.
  useEffect(() => void messenger.refreshRelationship(), [messenger, person.locale]);

  // A message sent during the download is answered as soon as the model is there.
  const isModelReady = models.chat.phase === "ready";
  useEffect(() => {
    const { failure } = messenger.store.getState();
    if (isModelReady && failure?.code === "model_loading") messenger.retry(failure.messageId);
  }, [messenger, isModelReady]);

  return messenger;
}

export function Chat(props: Props): ReactNode {
  const { persona, person, models, hosts, lines, countries } = props;
  const { name } = persona;
  const t = useTranslations();
  const messenger = useConnectedMessenger(props);

  return (
    <MessengerContext value={messenger}>
      <PersonaContext value={persona}>
        <div className="mx-auto flex h-dvh max-w-3xl flex-col bg-surface md:border-line md:border-x">
          <header className="flex items-center border-line border-b py-2 pr-1 pl-4">
            <Avatar persona={persona} className="size-10" />
            <div className="mr-auto min-w-0 pl-3">
              <h1 className="flex items-center gap-2 font-semibold leading-tight">
                {name}
                <span className="rounded-md bg-raised px-1.5 py-0.5 font-medium text-muted text-xs">
                  {t("chat.ai")}
                </span>
              </h1>
              <p className="truncate text-muted text-xs">{persona.tagline}</p>
            </div>
            {person.showsProgress && <PanelButton isGrowing={person.consents.progression} />}
            <LinkButton look="quiet" href={`/chat/${persona.slug}/memory`} aria-label={t("memory.link")}>
              <Brain size={20} />
              <span className="max-sm:hidden">{t("memory.link")}</span>
            </LinkButton>
            <HelpButton lines={lines} />
            <Sheet
              title={t("account.settings")}
              label={t("account.settings")}
              opener={<Settings2 size={20} />}
            >
              <Settings person={person} hosts={hosts} countries={countries} />
            </Sheet>
          </header>
          <ModelBanner models={models} />
          <main className="flex min-h-0 grow flex-col">
            <Transcript name={name} lines={lines} showsLevels={person.showsProgress} />
            <Composer name={name} />
          </main>
        </div>
      </PersonaContext>
    </MessengerContext>
  );
}
