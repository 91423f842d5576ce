import { ArrowLeft, Brain, type LucideIcon, Search, Sprout } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { HelpButton } from "../ui/help.tsx";
import { usePersona } from "../ui/persona.ts";
import { useChat, useMessenger } from "./context.ts";
import { isReplying, type PanelName } from "./store.ts";

type Toggle = { "aria-haspopup": "dialog"; "aria-expanded": boolean; onClick(): void };

function usePanelToggle(name: PanelName): Toggle {
  const { store } = useMessenger();
  const isOpen = useChat((state) => state.panel === name);
  return {
    "aria-haspopup": "dialog",
    "aria-expanded": isOpen,
    onClick: () => store.setState({ panel: isOpen ? null : name }),
  };
}

type ButtonProps = { panel: PanelName; icon: LucideIcon; label: string; text?: string };

function PanelButton({ panel, icon: Icon, label, text }: ButtonProps): ReactNode {
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      className="aria-expanded:bg-wash aria-expanded:text-accent"
      {...usePanelToggle(panel)}
    >
      <Icon size={20} />
      {text && <span className="@max-2xl:hidden">{text}</span>}
    </Button>
  );
}

type Props = { tagline: string; lines: CareLine[]; showsProgress: boolean };

export function Header({ tagline, lines, showsProgress }: Props): ReactNode {
  const t = useTranslations();
  const persona = usePersona();
  const mood = useChat((state) => state.relationship.mood);
  const stage = useChat((state) => state.relationship.stage);
  const isTyping = useChat((state) => isReplying(state) && !state.isOffline);
  const { name, slug } = persona;
  return (
    <header className="@container box-content flex h-15 shrink-0 items-center border-line border-b bg-surface px-1 pt-[env(safe-area-inset-top)] lg:px-3">
      <LinkButton look="quiet" href="/chats" aria-label={t("list.title")} className="lg:hidden">
        <ArrowLeft size={20} />
      </LinkButton>
      <div className="relative mr-auto flex min-w-0 items-center gap-3 rounded-2xl py-1 pr-3 has-focus-visible:outline-2 has-focus-visible:outline-accent lg:pl-2 lg:hover:bg-ink/5">
        <Avatar persona={persona} mood={mood} className="size-11" />
        <div className="min-w-0">
          <div className="flex items-center gap-1.5">
            <h1 className="truncate font-semibold text-[1.0625rem] leading-tight">{name}</h1>
            <span className="rounded-md bg-wash px-1.5 font-semibold text-[0.6875rem] text-accent leading-4.5">
              {t("chat.ai")}
            </span>
          </div>
          <p className={`truncate text-[0.8125rem] ${isTyping ? "text-accent" : "text-muted"}`}>
            {isTyping ? t("chat.typingShort") : tagline}
          </p>
        </div>
        <button
          type="button"
          aria-label={t("profile.title", { name })}
          className="absolute inset-0 focus-visible:outline-hidden"
          {...usePanelToggle("profile")}
        />
      </div>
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
      <PanelButton panel="search" icon={Search} label={t("find.title")} />
      <HelpButton lines={lines} />
    </header>
  );
}
