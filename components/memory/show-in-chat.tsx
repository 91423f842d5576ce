import { MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "../ui/button.tsx";
import { usePersona } from "../ui/persona.ts";

/** A link to a message's place in the chat. `isCompact` leaves only its icon on a phone. */
export function ShowInChat({ id, isCompact }: { id: string; isCompact?: boolean }): ReactNode {
  const t = useTranslations("sources");
  const chat = `/chat/${usePersona().slug}`;
  const href = `${chat}?message=${id}`;
  // The chat looks for the message as it opens, so from a dialog over the chat it has to open again.
  function reopen(event: { preventDefault(): void }): void {
    if (location.pathname !== chat) return;
    event.preventDefault();
    location.assign(href);
  }
  return (
    <LinkButton look={isCompact ? "quiet" : "secondary"} href={href} onNavigate={reopen} className="text-sm">
      <MessageCircle size={18} className="text-accent" />
      <span className={isCompact ? "text-accent max-sm:sr-only" : ""}>{t("show")}</span>
    </LinkButton>
  );
}
