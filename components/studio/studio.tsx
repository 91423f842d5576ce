"use client";

import { MessageCircle, PenLine } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import type { PersonaSummary } from "@/lib/persona/authoring.ts";
import { Avatar } from "../ui/avatar.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Badge, Details, PANEL, Rows, Section } from "../ui/section.tsx";
import { Subpage } from "../ui/subpage.tsx";
import { ImportCard } from "./import-card.tsx";
import { NewPersona } from "./new-persona.tsx";

function Row({ persona }: { persona: PersonaSummary }): ReactNode {
  const t = useTranslations("studio");
  const { slug, name, tagline, state, levels, pages } = persona;
  return (
    <li className="relative flex items-center gap-3 py-3 pr-2 pl-4 hover:bg-raised/50">
      <Avatar persona={persona} className="size-12" />
      <div className="min-w-0 grow">
        <Link
          href={`/studio/${slug}`}
          prefetch={false}
          className="block truncate font-semibold after:absolute after:inset-0"
        >
          <bdi>{name}</bdi>
        </Link>
        <bdi className="block truncate text-muted text-sm">{tagline[useLocale()]}</bdi>
        <Details parts={[t("state", { state }), t("size", { levels, pages })]} />
      </div>
      <LinkButton
        look="quiet"
        href={`/chat/${slug}/greeting`}
        aria-label={t("chatWith", { name })}
        className="relative"
      >
        <MessageCircle size={18} />
        {t("chat")}
      </LinkButton>
    </li>
  );
}

export function Studio({ personas, lines }: { personas: PersonaSummary[]; lines: CareLine[] }): ReactNode {
  const t = useTranslations("studio");
  const [isStarting, setStarting] = useState(false);
  return (
    <Subpage title={t("title")} back={{ href: "/chats", label: t("toChats") }} lines={lines}>
      <p className="text-pretty px-1 text-muted">{t("about")}</p>
      <div className="grid gap-3 sm:grid-cols-2">
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setStarting(true)}
          className={`flex flex-col items-center gap-1 px-5 py-6 text-center hover:border-accent ${PANEL}`}
        >
          <Badge icon={PenLine} isLarge />
          <span className="mt-2 font-medium">{t("new.title")}</span>
          <span className="text-muted text-sm">{t("new.about")}</span>
        </button>
        <ImportCard />
      </div>
      {personas.length > 0 && (
        <Section title={t("yours")}>
          <Rows>
            {personas.map((persona) => (
              <Row key={persona.slug} persona={persona} />
            ))}
          </Rows>
        </Section>
      )}
      <p className="px-4 text-muted text-xs">{t("whoSees")}</p>
      {isStarting && <NewPersona onClose={() => setStarting(false)} />}
    </Subpage>
  );
}
