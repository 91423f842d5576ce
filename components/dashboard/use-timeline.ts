import { useTranslations } from "next-intl";
import type { Figure, Report } from "@/lib/insights/report.ts";
import type { ChartData } from "./chart-data.ts";
import { useDays } from "./use-days.ts";

type Timeline<Point> = (pick: (point: Point) => Figure[]) => Pick<ChartData, "heading" | "rows">;

/** Makes the rows of a chart over time. */
export function useTimeline<Point extends { start: string }>(
  points: Point[],
  step: Report["step"],
): Timeline<Point> {
  const t = useTranslations("dashboard.steps");
  const days = useDays();
  return (pick) => ({
    heading: t(`${step}.heading`),
    rows: points.map((point) => ({
      label: t(`${step}.label`, { start: days.long(point.start) }),
      tick: days.short(point.start),
      figures: pick(point),
    })),
  });
}
