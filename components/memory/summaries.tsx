import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SummaryView } from "@/lib/conversation/memory-views.ts";
import { Rows } from "../ui/section.tsx";
import { Quote } from "./quote.tsx";
import { useDate } from "./use-date.ts";

export function Summaries({ summaries }: { summaries: SummaryView[] }): ReactNode {
  const t = useTranslations("history");
  const day = useDate();
  return (
    <Rows>
      {summaries.map(({ id, text, at, isQuotes, messageIds }) => (
        <li key={id}>
          <Quote
            text={text}
            details={[t("from", { day: day(at) }), isQuotes && t("quotes")]}
            messageIds={messageIds}
            isWhole
          />
        </li>
      ))}
    </Rows>
  );
}
