import { Drama, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "../ui/button.tsx";

const SHORTCUTS = [
  ["/rooms/new", "newRoom", UsersRound],
  ["/studio", "studio", Drama],
] as const;

/** Under the list, where they stay in reach however long it gets. */
export function Shortcuts(): ReactNode {
  const t = useTranslations("roomList");
  return (
    <div className="flex gap-2 border-line border-t px-3 pt-3 text-sm">
      {SHORTCUTS.map(([href, label, Icon]) => (
        <LinkButton key={href} look="secondary" href={href} className="grow basis-0 whitespace-nowrap">
          <Icon size={17} className="shrink-0 text-accent" />
          {t(label)}
        </LinkButton>
      ))}
    </div>
  );
}
