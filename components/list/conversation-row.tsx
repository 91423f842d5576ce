import Link, { useLinkStatus } from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { readDraft } from "../chat/keep-unsent.ts";
import { plainText } from "../text/plain-text.ts";
import { Avatar } from "../ui/avatar.tsx";
import { useDates } from "../ui/dates.tsx";
import type { Entry } from "./entries.ts";
import { useOpenChat } from "./open-chat.ts";
import { RoomAvatar } from "./room-avatar.tsx";

/** Answers a tap at once, while the chat is on its way. */
function Opening(): ReactNode {
  return (
    useLinkStatus().pending && (
      <span className="absolute inset-0 rounded-2xl bg-accent/10 motion-safe:animate-pulse" />
    )
  );
}

export function ConversationRow({ entry }: { entry: Entry }): ReactNode {
  const { id, href, path, persona, ownName } = entry;
  const t = useTranslations();
  const dates = useDates();
  const isCurrent = `${usePathname()}/`.startsWith(`${href}/`);
  const open = useOpenChat(({ chat }) => (chat?.path === path ? chat : null));
  const last = open ? open.last : entry.last;
  const [draft, setDraft] = useState("");
  useEffect(() => setDraft(id && !isCurrent ? readDraft(id).text.trim() : ""), [id, isCurrent]);
  // Each page draws the list anew, at its top.
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);

  function speaker(): string | false {
    if (last?.role === "user")
      return ownName && last.speaker !== ownName ? (last.speaker ?? "") : t("chat.you");
    return ownName !== null && persona.name;
  }

  function preview(): ReactNode {
    if (open?.isTyping) return <span className="text-accent">{t("chat.typingShort")}</span>;
    if (!draft && !last) return entry.about;
    const label = draft ? t("list.draft") : speaker();
    return (
      <>
        {label && (
          <span className={draft ? "font-medium text-accent" : "text-ink"}>
            <bdi>{label}</bdi>:{" "}
          </span>
        )}
        <bdi>{draft || plainText(last?.text ?? "")}</bdi>
      </>
    );
  }
  return (
    <li ref={row}>
      <Link
        href={href}
        // Opening a chat for the first time starts the conversation.
        prefetch={false}
        aria-current={isCurrent ? "page" : undefined}
        className="relative flex items-center gap-3 rounded-2xl p-2.5 hover:bg-raised focus-visible:-outline-offset-2 aria-[current]:bg-wash"
      >
        {ownName ? (
          <RoomAvatar persona={persona} className="size-14" />
        ) : (
          <Avatar persona={persona} mood={open?.mood} className="size-14" />
        )}
        <span className="min-w-0 grow">
          <span className="flex items-baseline justify-between gap-2">
            <bdi className="truncate font-semibold">{open?.title ?? entry.title}</bdi>
            {ownName && <span className="sr-only">{t("roomList.room")}</span>}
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
