import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Report } from "@/lib/insights/report.ts";
import { deviationIn } from "./noise-note.tsx";
import { Panel } from "./panel.tsx";
import { Topic } from "./topic.tsx";
import { useTimeline } from "./use-timeline.ts";

const MEASURES = ["longSittings", "lateNights", "referrals"] as const;

export function Wellbeing({ report: { wellbeing, weeks, budget } }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard.wellbeing");
  const timeline = useTimeline(wellbeing.weekly, "week");

  return (
    <Topic title={t("title")} about={t("about", { k: budget.k })}>
      {MEASURES.map((measure) => (
        <Panel
          key={measure}
          title={t(`${measure}.title`)}
          about={t(`${measure}.about`)}
          tone="care"
          width="third"
          deviation={deviationIn(budget, measure)}
          absence={weeks ? undefined : t("noWeek")}
          totals={[{ name: t("total"), figure: wellbeing.total[measure], unit: "count" }]}
          data={{
            form: "columns",
            unit: "count",
            series: [t("series")],
            ...timeline((week) => [week[measure]]),
          }}
        />
      ))}
    </Topic>
  );
}
