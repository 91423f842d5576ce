import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Report } from "@/lib/insights/report.ts";
import { deviationIn } from "./noise-note.tsx";
import { Panel } from "./panel.tsx";
import { Topic } from "./topic.tsx";
import { useTimeline } from "./use-timeline.ts";

const RETURNS = ["sameWeek", "nextWeek", "fourthWeek"] as const;

/** In a neutral colour, with no arrows and no comparison: more use is not the goal. */
export function Engagement({ report }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard.use");
  const { series, step, engagement, returnRates, budget } = report;
  const timeline = useTimeline(series, step);

  return (
    <Topic title={t("title")} about={t("about")}>
      <Panel
        title={t("active.title")}
        about={t("active.about", { step })}
        tone="use"
        width="twoThirds"
        deviation={deviationIn(budget, "activeUsers")}
        data={{
          form: "lines",
          unit: "count",
          series: [t("active.series")],
          ...timeline((point) => [point.activeUsers]),
        }}
      />
      <Panel
        title={t("returns.title")}
        about={t("returns.about")}
        tone="use"
        width="third"
        data={{
          form: "bars",
          unit: "share",
          heading: t("returns.heading"),
          series: [t("returns.series")],
          rows: RETURNS.map((when) => ({ label: t(`returns.${when}`), figures: [returnRates[when]] })),
        }}
      />
      {(["messages", "sittings"] as const).map((measure) => (
        <Panel
          key={measure}
          deviation={deviationIn(budget, measure)}
          title={t(`${measure}.title`)}
          about={t(`${measure}.about`, { step })}
          tone="use"
          totals={[{ name: t("total"), figure: engagement[measure], unit: "count" }]}
          data={{
            form: "columns",
            unit: "count",
            series: [t(`${measure}.title`)],
            ...timeline((point) => [point[measure]]),
          }}
        />
      ))}
    </Topic>
  );
}
