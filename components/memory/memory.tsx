"use client";

import { Search, Upload } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Consents } from "@/lib/accounts/profile.ts";
import type { CareLine } from "@/lib/care/lines.ts";
import { SECOND } from "@/lib/config/clock.ts";
import type { KnowledgeView } from "@/lib/conversation/memory-views.ts";
import { LinkButton } from "../ui/button.tsx";
import { PersonaContext, type PersonaName } from "../ui/persona.ts";
import { Refused } from "../ui/request.ts";
import { Subpage } from "../ui/subpage.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { showToast } from "../ui/toast.tsx";
import { useLive } from "../ui/use-live.ts";
import { Loaded, useLoad, usePolling } from "../ui/use-load.tsx";
import { Facts } from "./facts.tsx";
import { History } from "./history.tsx";
import { type Keeper, KeeperContext } from "./keeper.ts";
import { Moves } from "./moves.tsx";
import { MemoryOff } from "./notices.tsx";
import { Results } from "./results.tsx";
import { Thread } from "./thread.tsx";

const TABS = ["facts", "thread", "history", "moves"] as const;
const MAX_QUERY_CHARACTERS = 200;
// She notes things in the background, a little after they are said.
const POLL_EVERY = { reading: 2 * SECOND, idle: 15 * SECOND };

type Props = { persona: PersonaName; consents: Consents; lines: CareLine[] };

export function Memory({ persona, consents, lines }: Props): ReactNode {
  const { slug, name } = persona;
  const t = useTranslations();
  const isLive = useLive();
  const wanted = useSearchParams().get("tab");
  const tab = TABS.find((each) => each === wanted) ?? "facts";
  const [query, setQuery] = useState("");
  const [changes, setChanges] = useState(0);
  const knowledge = useLoad<KnowledgeView>(`relationships/${slug}/memory`);
  usePolling(knowledge.reload, true, knowledge.data?.unread.waiting ? POLL_EVERY.reading : POLL_EVERY.idle);

  const keeper: Keeper = {
    isOn: consents.memory,
    changes,
    async change(action, input, news) {
      try {
        const outcome = await action({ ...input, persona: slug });
        if (!outcome.ok) throw new Refused(outcome);
      } finally {
        // A refusal often means that the page is out of date.
        setChanges((count) => count + 1);
        await knowledge.reload();
      }
      if (news) showToast(news);
    },
  };
  const importLink = (
    <LinkButton look="quiet" href={`/chat/${slug}/import`} aria-label={t("import.link")}>
      <Upload size={20} />
      <span className="max-sm:hidden">{t("import.link")}</span>
    </LinkButton>
  );

  return (
    <PersonaContext value={persona}>
      <KeeperContext value={keeper}>
        <Subpage
          title={t("memory.title", { name })}
          back={{ href: `/chat/${slug}`, label: t("memory.back") }}
          action={importLink}
          lines={lines}
        >
          {!consents.memory && <MemoryOff consents={consents}>{t("memory.off", { name })}</MemoryOff>}
          <search className="relative -mb-3">
            <Search size={18} className="pointer-events-none absolute top-4 left-4 text-muted" />
            <input
              type="search"
              dir="auto"
              value={query}
              disabled={!isLive}
              maxLength={MAX_QUERY_CHARACTERS}
              aria-label={t("search.label")}
              placeholder={t("search.label")}
              onChange={(event) => setQuery(event.target.value)}
              className="h-12.5 w-full rounded-full border border-line bg-surface shadow-soft pr-4 pl-11 placeholder:text-muted focus-visible:outline-offset-0"
            />
          </search>
          {query.trim() ? (
            <Results typed={query.trim()} />
          ) : (
            <Tabs
              label={t("memory.link")}
              tabs={TABS.map((each) => [each, t(`memory.tabs.${each}`)])}
              current={tab}
              onChange={(chosen) => history.replaceState(null, "", `?tab=${chosen}`)}
            >
              {tab === "facts" && <Loaded load={knowledge}>{(known) => <Facts {...known} />}</Loaded>}
              {tab === "thread" && <Thread />}
              {tab === "history" && <Loaded load={knowledge}>{(known) => <History {...known} />}</Loaded>}
              {tab === "moves" && <Loaded load={knowledge}>{(known) => <Moves {...known} />}</Loaded>}
            </Tabs>
          )}
        </Subpage>
      </KeeperContext>
    </PersonaContext>
  );
}
