import { Info, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Report } from "@/lib/insights/report.ts";
import { PRIVACY_NOTE } from "./privacy-note.tsx";
import { useDays } from "./use-days.ts";

/** Why much of the page is empty, if it is. An analyst's reason must not depend on a plain count. */
function gapIn({ viewer, users, weeks, budget }: Report): "noWeek" | "tooFew" | "nobody" | "few" | null {
  if (viewer === "analyst") return !weeks ? "noWeek" : users.value === null ? "tooFew" : null;
  if (!users.value) return "nobody";
  return users.value < budget.k ? "few" : null;
}

/** Whom and what the figures cover. */
export function Coverage({ report }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard.coverage");
  const days = useDays();
  const { viewer, weeks, filters, budget } = report;
  const gap = gapIn(report);
  const range = days.range((viewer === "analyst" && weeks) || filters);

  return (
    <>
      <p className="-my-2 flex gap-2 px-1 text-[0.8125rem] text-muted">
        <ShieldCheck size={16} className="mt-0.5 shrink-0" />
        <span>
          {t(viewer, { range, k: budget.k })}{" "}
          <a href={`#${PRIVACY_NOTE}`} className="text-accent underline underline-offset-2">
            {t("more")}
          </a>
        </span>
      </p>
      {gap && (
        <div className="flex gap-3 rounded-2xl bg-wash p-4 text-sm">
          <Info size={20} className="shrink-0 text-accent" />
          <p className="max-w-4xl">
            <strong className="block font-semibold">{t(`${gap}.title`)}</strong>
            {t(`${gap}.why`, { k: budget.k })}
          </p>
        </div>
      )}
    </>
  );
}
