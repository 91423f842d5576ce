import Link, { useLinkStatus } from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import type { ConversationView } from "@/lib/conversation/views.ts";
import { readDraft } from "../chat/keep-unsent.ts";
import { plainText } from "../text/plain-text.ts";
import { Avatar } from "../ui/avatar.tsx";
import { useDates } from "../ui/dates.tsx";
import { useOpenChat } from "./open-chat.ts";

/** Answers a tap at once, while the chat is on its way. */
function Opening(): ReactNode {
  return (
    useLinkStatus().pending && (
      <span className="absolute inset-0 rounded-2xl bg-accent/10 motion-safe:animate-pulse" />
    )
  );
}

export function ConversationRow({ conversation }: { conversation: ConversationView }): ReactNode {
  const { id, persona } = conversation;
  const t = useTranslations();
  const dates = useDates();
  const href = `/chat/${persona.slug}`;
  const isCurrent = `${usePathname()}/`.startsWith(`${href}/`);
  const open = useOpenChat(({ chat }) => (chat?.slug === persona.slug ? chat : null));
  const last = open ? open.last : conversation.last;
  const [draft, setDraft] = useState("");
  useEffect(() => setDraft(id && !isCurrent ? readDraft(id).text.trim() : ""), [id, isCurrent]);

  function preview(): ReactNode {
    if (open?.isTyping) return <span className="text-accent">{t("chat.typingShort")}</span>;
    if (!draft && !last) return persona.tagline;
    const label = draft ? t("list.draft") : last?.role === "user" && t("chat.you");
    return (
      <>
        {label && <span className={draft ? "font-medium text-accent" : "text-ink"}>{label}: </span>}
        <bdi>{draft || plainText(last?.text ?? "")}</bdi>
      </>
    );
  }
  return (
    <li>
      <Link
        href={href}
        // Opening a chat for the first time starts the conversation.
        prefetch={false}
        aria-current={isCurrent ? "page" : undefined}
        className="relative flex items-center gap-3 rounded-2xl p-2.5 hover:bg-raised focus-visible:-outline-offset-2 aria-[current]:bg-wash"
      >
        <Avatar persona={persona} mood={open?.mood} className="size-14" />
        <span className="min-w-0 grow">
          <span className="flex items-baseline justify-between gap-2">
            <span className="truncate font-semibold">{persona.name}</span>
            {last && (
              <time dateTime={last.at} suppressHydrationWarning className="shrink-0 text-muted text-xs">
                {dates.brief(last.at)}
              </time>
            )}
          </span>
          <span className="wrap-anywhere line-clamp-2 h-9 text-muted text-sm leading-4.5">{preview()}</span>
        </span>
        <Opening />
      </Link>
    </li>
  );
}
