import { ArrowLeft, type LucideIcon, Search } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { HelpButton } from "../ui/help.tsx";
import { useChat, useMessenger } from "./context.ts";
import type { PanelName } from "./store.ts";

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

export function PanelButton({ panel, icon: Icon, label, text }: ButtonProps): ReactNode {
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

export function AiLabel(): ReactNode {
  const t = useTranslations("chat");
  return (
    <span className="rounded-md bg-wash px-1.5 font-semibold text-[0.6875rem] text-accent leading-4.5">
      {t("ai")}
    </span>
  );
}

type Props = {
  /** A picture and the page's heading, which open the profile. */
  identity: ReactNode;
  profileLabel: string;
  lines: CareLine[];
  /** The buttons before Search and Help. */
  children: ReactNode;
};

export function HeaderBar({ identity, profileLabel, lines, children }: Props): ReactNode {
  const t = useTranslations();
  return (
    <header className="@container box-content flex h-15 shrink-0 items-center border-line border-b bg-surface px-1 pt-[env(safe-area-inset-top)] lg:px-3">
      <LinkButton look="quiet" href="/chats" aria-label={t("list.title")} className="lg:hidden">
        <ArrowLeft size={20} />
      </LinkButton>
      <div className="relative mr-auto flex min-w-0 items-center gap-3 rounded-2xl py-1 pr-3 has-focus-visible:outline-2 has-focus-visible:outline-accent lg:pl-2 lg:hover:bg-ink/5">
        {identity}
        <button
          type="button"
          aria-label={profileLabel}
          className="absolute inset-0 focus-visible:outline-hidden"
          {...usePanelToggle("profile")}
        />
      </div>
      {children}
      <PanelButton panel="search" icon={Search} label={t("find.title")} />
      <HelpButton lines={lines} />
    </header>
  );
}
