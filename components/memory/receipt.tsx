import { MessagesSquare, NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ReceiptView } from "@/lib/conversation/memory-views.ts";
import { LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { usePersona } from "../ui/persona.ts";
import { Empty, Rows, Section } from "../ui/section.tsx";
import { Loaded, useLoad } from "../ui/use-load.tsx";
import { MemoryRows, Quote } from "./quote.tsx";
import { Summaries } from "./summaries.tsx";
import { useFactDetails } from "./use-fact-details.ts";

function Recalled({ facts, episodes, summaries, pages, move }: ReceiptView): ReactNode {
  const t = useTranslations();
  const detailsOf = useFactDetails();
  return (
    <>
      {[facts, episodes, summaries, pages].flat().length === 0 && (
        <Empty icon={MessagesSquare}>{t("receipt.nothing")}</Empty>
      )}
      {facts.length > 0 && (
        <Section level={3} title={t("memory.tabs.facts")}>
          <Rows>
            {facts.map((fact) => (
              <li key={fact.id}>
                <Quote text={fact.text} details={detailsOf(fact)} messageIds={fact.messageIds} isWhole />
              </li>
            ))}
          </Rows>
        </Section>
      )}
      {episodes.length > 0 && (
        <Section level={3} title={t("receipt.episodes")}>
          <Rows>
            <MemoryRows memories={episodes} />
          </Rows>
        </Section>
      )}
      {summaries.length > 0 && (
        <Section level={3} title={t("history.summaries")}>
          <Summaries summaries={summaries} />
        </Section>
      )}
      {pages.length > 0 && (
        <Section level={3} title={t("receipt.pages")}>
          <Rows>
            {pages.map(({ subject, text, messageIds }, index) => (
              <li key={index}>
                <Quote
                  text={text ?? subject}
                  details={[text ? subject : t("receipt.untold")]}
                  messageIds={messageIds}
                  isWhole
                />
              </li>
            ))}
          </Rows>
        </Section>
      )}
      {move && <p className="text-muted text-sm">{t("receipt.move", { move: t(`moves.names.${move}`) })}</p>}
    </>
  );
}

/** What was in her notes when she wrote a reply. */
export function Receipt({ replyId, onClose }: { replyId: string; onClose(): void }): ReactNode {
  const t = useTranslations();
  const { slug } = usePersona();
  const load = useLoad<ReceiptView>(`messages/${replyId}/recalled`);
  return (
    <Dialog title={t("message.recalled")} place="side" onClose={onClose}>
      <Loaded load={load}>{(receipt) => <Recalled {...receipt} />}</Loaded>
      <LinkButton look="secondary" href={`/chat/${slug}/memory`} className="text-sm">
        <NotebookPen size={18} className="shrink-0 text-accent" />
        {t("receipt.correct")}
      </LinkButton>
    </Dialog>
  );
}
