"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import type { ConversationView } from "@/lib/conversation/views.ts";
import { MAX_MEMBERS } from "@/lib/rooms/limits.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Card } from "../ui/card.tsx";
import { Form } from "../ui/form.tsx";
import { Subpage } from "../ui/subpage.tsx";
import { useLive } from "../ui/use-live.ts";
import { createRoom } from "./api.ts";
import { enter } from "./enter.ts";
import { NameField, TitleField } from "./fields.tsx";
import { GroundRules } from "./ground-rules.tsx";

type Persona = ConversationView["persona"];

type ChoiceProps = { persona: Persona; isChosen: boolean; onChoose(): void };

function PersonaChoice({ persona, isChosen, onChoose }: ChoiceProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-center gap-3 rounded-xl p-2 pr-3 hover:bg-raised has-checked:bg-wash">
      <Avatar persona={persona} mood={isChosen ? "happy" : "calm"} className="size-11" />
      <span className="min-w-0 grow text-sm">
        <bdi className="block truncate font-semibold">{persona.name}</bdi>
        <span className="block truncate text-muted">{persona.tagline}</span>
      </span>
      <input
        type="radio"
        name="persona"
        value={persona.slug}
        checked={isChosen}
        onChange={onChoose}
        className="size-5 shrink-0"
      />
    </label>
  );
}

type Props = { personas: Persona[]; name: string; lines: CareLine[] };

export function NewRoom({ personas, name, lines }: Props): ReactNode {
  const t = useTranslations();
  const [chosen, setChosen] = useState(personas[0]);
  return (
    <Subpage title={t("roomList.newRoom")} back={{ href: "/chats", label: t("list.title") }} lines={lines}>
      <p className="text-pretty px-4 text-muted">{t("rooms.new.about", { others: MAX_MEMBERS - 1 })}</p>
      <fieldset disabled={!useLive()} className="min-w-0">
        <Form action={t("rooms.new.action")} onSubmit={(fields) => enter(createRoom(fields))}>
          <div className="flex flex-col gap-6 pb-2">
            <Card title={t("rooms.new.names")}>
              <TitleField />
              <NameField initial={name} />
            </Card>
            <Card title={t("rooms.new.persona")}>
              <div
                role="radiogroup"
                aria-label={t("rooms.new.persona")}
                className="-m-2 flex max-h-70 flex-col gap-0.5 overflow-y-auto"
              >
                {personas.map((persona) => (
                  <PersonaChoice
                    key={persona.slug}
                    persona={persona}
                    isChosen={persona.slug === chosen?.slug}
                    onChoose={() => setChosen(persona)}
                  />
                ))}
              </div>
            </Card>
            {chosen && (
              <Card title={t("rooms.rules")}>
                <GroundRules name={chosen.name} />
              </Card>
            )}
          </div>
        </Form>
      </fieldset>
    </Subpage>
  );
}
