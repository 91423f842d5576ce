import { useTranslations } from "next-intl";
import type { FactView } from "@/lib/conversation/memory-views.ts";
import { useDay } from "../ui/use-day.ts";

/** The small print under a fact: when it holds, and how far it can be trusted. */
export function useFactDetails(): (fact: FactView) => (string | null)[] {
  const t = useTranslations("facts");
  const day = useDay();
  return ({ date, since, until, byUser, confidence }) => [
    date && t("on", { day: day(date) }),
    until ? t("between", { since: day(since), until: day(until) }) : t("since", { day: day(since) }),
    byUser ? t("byUser") : t("confidence", { confidence }),
  ];
}
