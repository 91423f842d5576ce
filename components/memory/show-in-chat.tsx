import { MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { LinkButton } from "../ui/button.tsx";
import { usePersona } from "../ui/persona.ts";

/** A link to a message's place in the chat. `isCompact` leaves only its icon on a phone. */
export function ShowInChat({ id, isCompact }: { id: string; isCompact?: boolean }): ReactNode {
  const t = useTranslations("sources");
  const link = useRef<HTMLAnchorElement>(null);
  // Over the chat itself, the page stays and so would the dialogs that hide the message.
  function closeDialogs(): void {
    let dialog = link.current?.closest("dialog");
    for (; dialog; dialog = dialog.parentElement?.closest("dialog")) dialog.close();
  }
  return (
    <LinkButton
      ref={link}
      look={isCompact ? "quiet" : "secondary"}
      href={`/chat/${usePersona().slug}?message=${id}`}
      onNavigate={closeDialogs}
      className="text-sm"
    >
      <MessageCircle size={18} className="text-accent" />
      <span className={isCompact ? "text-accent max-sm:sr-only" : ""}>{t("show")}</span>
    </LinkButton>
  );
}
