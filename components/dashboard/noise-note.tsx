import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MeasureName } from "@/lib/insights/release/measures.ts";
import type { Budget, Figure } from "@/lib/insights/report.ts";
import { isNoised } from "./chart-data.ts";
import { useFigures } from "./use-figures.ts";

/** Figures that are on average under this many deviations are mostly noise. */
const DEVIATIONS_TO_READ = 3;

export const deviationIn = ({ measures }: Budget, measure: MeasureName): number | undefined =>
  measures.find(({ name }) => name === measure)?.deviation;

/** How far off a chart's counts may be, so that nobody reads a trend into noise. */
export function NoiseNote({ figures, deviation }: { figures: Figure[]; deviation: number }): ReactNode {
  const t = useTranslations("dashboard.noise");
  const { tick } = useFigures();
  const values = figures.filter(isNoised).map(({ value }) => value ?? 0);
  if (values.length === 0) return null;
  const isSwamped =
    values.reduce((sum, value) => sum + value) / values.length < DEVIATIONS_TO_READ * deviation;
  return (
    <p className={`text-xs ${isSwamped ? "rounded-lg bg-notice px-2.5 py-1.5" : "text-muted"}`}>
      {t(isSwamped ? "large" : "small", { size: tick(Math.ceil(deviation), "count") })}
    </p>
  );
}
