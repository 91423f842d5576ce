import { Brain, Sprout } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { Avatar } from "../ui/avatar.tsx";
import { LinkButton } from "../ui/button.tsx";
import { usePersona } from "../ui/persona.ts";
import { useChat, useRelationship } from "./context.ts";
import { AiLabel, HeaderBar, PanelButton } from "./header-bar.tsx";
import { isTyping } from "./store.ts";

type Props = { tagline: string; lines: CareLine[]; showsProgress: boolean };

export function Header({ tagline, lines, showsProgress }: Props): ReactNode {
  const t = useTranslations();
  const persona = usePersona();
  const { mood, stage } = useRelationship();
  const showsTyping = useChat(isTyping);
  const { name, slug } = persona;
  const identity = (
    <>
      <Avatar persona={persona} mood={mood} className="size-11" />
      <div className="min-w-0">
        <div className="flex items-center gap-1.5">
          <h1 className="truncate font-semibold text-[1.0625rem] leading-tight">{name}</h1>
          <AiLabel />
        </div>
        <p className={`truncate text-[0.8125rem] ${showsTyping ? "text-accent" : "text-muted"}`}>
          {showsTyping ? t("chat.typingShort") : tagline}
        </p>
      </div>
    </>
  );
  return (
    <HeaderBar identity={identity} profileLabel={t("profile.title", { name })} lines={lines}>
      {showsProgress && (
        <PanelButton
          panel="relationship"
          icon={Sprout}
          label={`${t("relationship.title", { name })}: ${stage}`}
          text={stage}
        />
      )}
      <LinkButton
        look="quiet"
        href={`/chat/${slug}/memory`}
        aria-label={t("memory.link")}
        title={t("memory.link")}
        className="max-sm:hidden"
      >
        <Brain size={20} />
        <span className="@max-2xl:hidden">{t("memory.link")}</span>
      </LinkButton>
    </HeaderBar>
  );
}
