import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import type { KnowledgeView } from "@/lib/conversation/memory-views.ts";
import type { MemoryView } from "@/lib/conversation/views.ts";
import { usePersona } from "../ui/persona.ts";
import { Empty, Rows, Section } from "../ui/section.tsx";
import { Loaded, Loading, together, useLoad } from "../ui/use-load.tsx";
import { FactRows } from "./fact.tsx";
import { useKeeper } from "./keeper.ts";
import { MemoryRows } from "./quote.tsx";

const TYPING_PAUSE_MS = 300;
const SHOWN_OF_A_KIND = 20;

type Found = { results: MemoryView[] };

function Matches({ query }: { query: string }): ReactNode {
  const t = useTranslations();
  const { slug } = usePersona();
  const { isOn, changes } = useKeeper();
  const q = new URLSearchParams({ q: query });
  const search = `memories/search?persona=${slug}&${q}&limit=${SHOWN_OF_A_KIND}`;
  // Facts are asked for apart, in the form in which they can be changed.
  const load = together(
    useLoad<KnowledgeView>(`relationships/${slug}/memory?${q}`, changes),
    together(
      useLoad<Found>(`${search}&kind=episode`, changes),
      useLoad<Found>(`${search}&kind=page`, changes),
    ),
  );

  return (
    <Loaded load={load}>
      {([{ facts }, [{ results: messages }, { results: pages }]]) => {
        const count = facts.length + messages.length + pages.length;
        return (
          <>
            <div role="status">
              {count === 0 ? (
                <Empty icon={SearchX}>{t("search.nothing", { query })}</Empty>
              ) : (
                <p className="px-4 text-muted text-sm">{t("search.found", { count })}</p>
              )}
            </div>
            {facts.length > 0 && (
              <Section title={t("memory.tabs.facts")}>
                <FactRows facts={facts} />
              </Section>
            )}
            {pages.length > 0 && (
              <Section title={t("search.pages")}>
                <Rows>
                  <MemoryRows linksToChat memories={pages} />
                </Rows>
              </Section>
            )}
            {messages.length > 0 && (
              <Section title={t("search.messages")}>
                <Rows>
                  <MemoryRows linksToChat memories={messages} />
                </Rows>
              </Section>
            )}
            {!isOn && <p className="px-4 text-muted text-sm">{t("search.off")}</p>}
          </>
        );
      }}
    </Loaded>
  );
}

/** Searches once the typing pauses. */
export function Results({ typed }: { typed: string }): ReactNode {
  const [query, setQuery] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return <div className="flex flex-col gap-6">{query ? <Matches query={query} /> : <Loading />}</div>;
}
