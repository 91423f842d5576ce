import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LevelRow, Report } from "@/lib/insights/report.ts";
import type { Row } from "./chart-data.ts";
import { deviationIn } from "./noise-note.tsx";
import { Panel } from "./panel.tsx";
import { Topic } from "./topic.tsx";

export function Trust({ report: { levels, pageTypes, budget } }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard.trust");
  const locale = useLocale();
  const heading = t("level");
  const labelOf = ({ level, name }: LevelRow): string =>
    [t("levelNumber", { level }), name?.[locale]].filter(Boolean).join(" · ");
  const byLevel = (measure: "users" | "reached" | "medianDays", tickOf: (level: number) => string): Row[] =>
    levels.map((row) => ({ label: labelOf(row), tick: tickOf(row.level), figures: [row[measure]] }));

  return (
    <Topic title={t("title")} about={t("about")}>
      <Panel
        title={t("levels.title")}
        about={t("levels.about")}
        axis={heading}
        deviation={deviationIn(budget, "levels")}
        tone="trust"
        data={{
          form: "columns",
          unit: "count",
          heading,
          series: [t("users")],
          rows: byLevel("users", String),
        }}
      />
      <Panel
        title={t("funnel.title")}
        about={t("funnel.about")}
        tone="trust"
        data={{
          form: "bars",
          unit: "count",
          heading,
          series: [t("users")],
          rows: byLevel("reached", (level) => t("levelNumber", { level })),
        }}
      />
      <Panel
        title={t("days.title")}
        about={t("days.about")}
        axis={t("days.axis")}
        tone="trust"
        data={{
          form: "columns",
          unit: "days",
          heading,
          series: [t("days.series")],
          rows: byLevel("medianDays", String).slice(1),
        }}
      />
      <Panel
        title={t("pages.title")}
        about={t("pages.about")}
        tone="trust"
        data={{
          form: "bars",
          unit: "count",
          heading: t("pages.heading"),
          series: [t("pages.series")],
          rows: pageTypes.map(({ type, recalls }) => ({
            label: t(`pages.types.${type}`),
            figures: [recalls],
          })),
        }}
      />
    </Topic>
  );
}
