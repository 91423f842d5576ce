import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SummaryView } from "@/lib/conversation/memory-views.ts";
import { Rows } from "../ui/section.tsx";
import { useDay } from "../ui/use-day.ts";
import { Quote } from "./quote.tsx";

export function Summaries({ summaries }: { summaries: SummaryView[] }): ReactNode {
  const t = useTranslations("history");
  const day = useDay();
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
