import { useTranslations } from "next-intl";
import type { FactView } from "@/lib/conversation/memory-views.ts";
import { useDate } from "./use-date.ts";

/** The small print under a fact: when it holds, and how far it can be trusted. */
export function useFactDetails(): (fact: FactView) => (string | null)[] {
  const t = useTranslations("facts");
  const day = useDate();
  return ({ date, since, until, byUser, confidence }) => [
    date && t("on", { day: day(date) }),
    until ? t("between", { since: day(since), until: day(until) }) : t("since", { day: day(since) }),
    byUser ? t("byUser") : t("confidence", { confidence }),
  ];
}
