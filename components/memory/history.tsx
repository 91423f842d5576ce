import { MessagesSquare, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ContextView, KnowledgeView } from "@/lib/conversation/memory-views.ts";
import { usePersona } from "../ui/persona.ts";
import { Empty, Rows, Section } from "../ui/section.tsx";
import { Loaded, useLoad } from "../ui/use-load.tsx";
import { useKeeper } from "./keeper.ts";
import { Quote } from "./quote.tsx";
import { Summaries } from "./summaries.tsx";
import { useDate } from "./use-date.ts";

function Timeline({ timeline }: ContextView): ReactNode {
  const t = useTranslations("history");
  const day = useDate();
  const { isOn } = useKeeper();
  if (timeline.length === 0)
    return <Empty icon={MessagesSquare}>{t(isOn ? "noTimeline" : "timelineOff")}</Empty>;
  return (
    <Rows>
      {timeline.map(({ topic, messageId, at, messages, keyMessages }) => (
        <li key={messageId}>
          <div className="font-medium">
            <Quote
              text={topic}
              details={[day(at), t("count", { count: messages })]}
              messageIds={[messageId]}
            />
          </div>
          {keyMessages.length > 0 && (
            <ul aria-label={t("key")} className="mb-3 ml-4 border-accent/40 border-l-2 text-sm">
              {keyMessages.map((key) => (
                <li key={key.messageId}>
                  <Quote text={key.text} messageIds={[key.messageId]} />
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </Rows>
  );
}

export function History({ summaries }: KnowledgeView): ReactNode {
  const t = useTranslations("history");
  const context = useLoad<ContextView>(
    `relationships/${usePersona().slug}/context`,
    Number(useKeeper().isOn),
  );
  return (
    <>
      <Section title={t("timeline")} hint={t("timelineHint")}>
        <Loaded load={context}>{(thread) => <Timeline {...thread} />}</Loaded>
      </Section>
      <Section title={t("summaries")} hint={t("summariesHint")}>
        {summaries.length === 0 ? (
          <Empty icon={ScrollText}>{t("noSummaries")}</Empty>
        ) : (
          <Summaries summaries={summaries} />
        )}
      </Section>
    </>
  );
}
