import { useFormatter, useTranslations } from "next-intl";
import { SECOND } from "@/lib/config/clock.ts";
import type { Figure } from "@/lib/insights/report.ts";
import type { Unit } from "./chart-data.ts";

type Figures = {
  /** Marked when it is noised, and in words when there is no number. */
  write(figure: Figure, unit: Unit): string;
  /** Short, for an axis. */
  tick(value: number, unit: Unit): string;
};

export function useFigures(): Figures {
  const t = useTranslations("dashboard.figure");
  const format = useFormatter();

  function number(value: number, unit: Unit, notation: "standard" | "compact"): string {
    if (unit === "share") return format.number(value, { style: "percent" });
    if (unit !== "ms") return format.number(value, { notation, maximumFractionDigits: 1 });
    return t("seconds", { value: format.number(value / SECOND, { maximumSignificantDigits: 2 }) });
  }

  return {
    write: (figure, unit) =>
      figure.value === null
        ? t(figure.state)
        : t(figure.state, { value: number(figure.value, unit, "standard") }),
    tick: (value, unit) => number(value, unit, "compact"),
  };
}
