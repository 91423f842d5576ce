import { MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "../ui/button.tsx";
import { usePersona } from "../ui/persona.ts";

/** A link to a message's place in the chat. `isCompact` leaves only its icon on a phone. */
export function ShowInChat({ id, isCompact }: { id: string; isCompact?: boolean }): ReactNode {
  const t = useTranslations("sources");
  const href = `/chat/${usePersona().slug}?message=${id}`;
  return (
    <LinkButton look={isCompact ? "quiet" : "secondary"} href={href} scroll={false} className="text-sm">
      <MessageCircle size={18} className="text-accent" />
      <span className={isCompact ? "text-accent max-sm:sr-only" : ""}>{t("show")}</span>
    </LinkButton>
  );
}
