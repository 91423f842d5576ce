import type { Figure } from "@/lib/insights/report.ts";

export type Unit = "count" | "share" | "days" | "ms";

/** A colour of `app/globals.css`. It tells sections apart, and never carries a meaning alone. */
export type Tone = "trust" | "use" | "care" | "service";

/** `tick` is the label as an axis has room for it. There is one figure for each series. */
export type Row = { label: string; tick?: string; figures: Figure[] };

/** What a chart and its table are both drawn from. */
export type ChartData = {
  /** `bars` lie on their side. Only `lines` takes a second series. */
  form: "columns" | "bars" | "lines";
  unit: Unit;
  /** What the rows are. */
  heading: string;
  series: string[];
  rows: Row[];
};

export const isHidden = ({ state }: Figure): boolean => state === "hidden";

export const isNoised = ({ state }: Figure): boolean => state === "noised" || state === "partial";

/** The second line differs by its dashes too. */
export const strokeOf = (tone: Tone, series: number): { stroke: string; strokeDasharray?: string } =>
  series === 0 ? { stroke: `var(--chart-${tone})` } : { stroke: "var(--muted)", strokeDasharray: "5 4" };
