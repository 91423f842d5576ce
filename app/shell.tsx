import { Settings2, UserRound } from "lucide-react";
import Link from "next/link";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ConversationList } from "@/components/list/conversation-list.tsx";
import { Shortcuts } from "@/components/list/shortcuts.tsx";
import { DatesProvider } from "@/components/ui/dates.tsx";
import { HelpButton } from "@/components/ui/help.tsx";
import { mayChat } from "@/lib/accounts/barrier.ts";
import { careLines } from "@/lib/care/lines.ts";
import { listConversations } from "@/lib/conversation/list.ts";
import { regionalTag } from "@/lib/i18n/locale.ts";
import { listRooms } from "@/lib/rooms/list.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { ReturnNotice } from "./return-notice.tsx";
import { currentPerson } from "./session.ts";

type Props = {
  /** The list is the page itself, and so a phone shows it too. */
  isList?: boolean;
  /** Someone who may not chat gets the page too, without the list. */
  isOpenToBarred?: boolean;
  children: ReactNode;
};

/** The list of conversations, with the chat or a page that takes its place beside it. */
export async function Shell({ isList, isOpenToBarred, children }: Props): Promise<ReactNode> {
  const person = await currentPerson();
  const runtime = await getRuntime();
  const isBarred = !person || !mayChat(person, runtime.settings);
  if (!person || (isBarred && !isOpenToBarred)) redirect("/");
  const t = await getTranslations("list");
  const Title = isList ? "h1" : "p";
  const Whole = isList ? "main" : "div";
  return (
    <DatesProvider tag={regionalTag(person.locale, person.country)}>
      <Whole className="flex">
        {!isBarred && (
          <nav
            aria-label={t("title")}
            className={`sticky top-0 flex h-dvh shrink-0 flex-col border-line bg-surface pt-[env(safe-area-inset-top)] lg:w-85 lg:border-r ${isList ? "max-lg:w-full" : "max-lg:hidden"}`}
          >
            <div className="box-content flex h-15 shrink-0 items-center gap-2.5 border-line border-b pr-1 pl-4.5">
              <span className="size-8 bg-[url(/icon.svg)] bg-contain" />
              <Title className="mr-auto font-semibold text-xl tracking-tight">{t("title")}</Title>
              {isList && <HelpButton lines={careLines(person.country)} />}
            </div>
            <ConversationList
              chats={{ conversations: await listConversations(runtime, person) }}
              rooms={{ rooms: await listRooms(runtime, person) }}
            />
            <Shortcuts />
            <div className="p-2 pb-[max(0.5rem,env(safe-area-inset-bottom))]">
              <Link
                href="/settings"
                prefetch={false}
                className="flex items-center gap-3 rounded-2xl p-2.5 hover:bg-raised focus-visible:-outline-offset-2"
              >
                <span className="grid size-10 shrink-0 place-items-center rounded-full bg-wash text-accent">
                  <UserRound size={20} />
                </span>
                <span className="min-w-0 grow text-sm">
                  <span className="block font-semibold">{t("settings")}</span>
                  <bdi className="block truncate text-muted">{person.email ?? t("guest")}</bdi>
                </span>
                <Settings2 size={20} className="shrink-0 text-muted" />
              </Link>
            </div>
          </nav>
        )}
        {children}
      </Whole>
      <ReturnNotice person={person} />
    </DatesProvider>
  );
}
