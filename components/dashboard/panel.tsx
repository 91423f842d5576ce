import { ChartNoAxesColumn, EyeOff, Waves } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import type { Figure } from "@/lib/insights/report.ts";
import { type ChartData, isHidden, isNoised, strokeOf, type Tone, type Unit } from "./chart-data.ts";
import { LaterPlot } from "./later-plot.tsx";
import { NoiseNote } from "./noise-note.tsx";
import { Numbers } from "./numbers.tsx";
import { useFigures } from "./use-figures.ts";

export type Total = { name: string; figure: Figure; unit: Unit };

type Props = {
  title: string;
  /** The definition, in one line. */
  about: string;
  tone: Tone;
  data: ChartData;
  totals?: Total[];
  /** Why there is nothing to draw, where the figures do not tell. */
  absence?: string;
  /** Names the bottom axis, where its ticks are bare numbers. */
  axis?: string;
  /** Of the noise on each figure, where they are noised. */
  deviation?: number;
  width?: keyof typeof WIDTHS;
};

const WIDTHS = { third: "lg:col-span-2", half: "lg:col-span-3", twoThirds: "lg:col-span-4" };

function Totals({ totals }: { totals: Total[] }): ReactNode {
  const { write } = useFigures();
  return (
    <dl className="grid grid-cols-2 gap-x-8 gap-y-2 sm:flex sm:flex-wrap">
      {totals.map(({ name, figure, unit }) => (
        <div key={name} className="flex flex-col-reverse justify-end">
          <dt className="text-muted text-xs">{name}</dt>
          <dd className={`text-lg tabular-nums ${figure.value === null ? "text-muted" : "font-semibold"}`}>
            {write(figure, unit)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Legend({ series, tone }: { series: string[]; tone: Tone }): ReactNode {
  return (
    <p aria-hidden className="flex flex-wrap justify-center gap-x-5 text-muted text-xs">
      {series.map((name, index) => (
        <span key={name} className="flex items-center gap-2">
          <svg aria-hidden width={23} height={2}>
            <line x2={23} y1={1} y2={1} strokeWidth={2} {...strokeOf(tone, index)} />
          </svg>
          {name}
        </span>
      ))}
    </p>
  );
}

/** One chart, with its definition, its totals and its table. */
export function Panel({
  title,
  about,
  tone,
  data,
  totals,
  absence,
  axis,
  deviation,
  width = "half",
}: Props): ReactNode {
  const t = useTranslations("dashboard");
  const id = useId();
  const figures = data.rows.flatMap((row) => row.figures);
  const hides = figures.some(isHidden);
  const isDrawn = figures.some(({ value }) => value);

  return (
    <section
      aria-labelledby={id}
      className={`flex min-w-0 flex-col rounded-2xl bg-surface shadow-soft md:max-lg:last:odd:col-span-2 ${WIDTHS[width]}`}
    >
      <div className="flex grow flex-col gap-3 p-5 pb-3">
        <div className="flex flex-col gap-0.5">
          <div className="flex items-start justify-between gap-3">
            <h3 id={id} className="font-semibold">
              {title}
            </h3>
            {[...figures, ...(totals ?? []).map(({ figure }) => figure)].some(isNoised) && (
              <p className="flex shrink-0 items-center gap-1 rounded-full bg-raised px-2 py-1 text-muted text-xs">
                <Waves size={13} />
                {t("noised")}
              </p>
            )}
          </div>
          <p className="text-pretty text-[0.8125rem] text-muted">{about}</p>
        </div>
        {totals && <Totals totals={totals} />}
        {isDrawn ? (
          <div role="img" aria-label={t("chartOf", { title })} className="relative min-h-56 grow">
            <div className="absolute inset-0">
              <LaterPlot data={data} tone={tone} />
            </div>
          </div>
        ) : (
          <p className="flex min-h-28 grow flex-col items-center justify-center gap-2 text-balance rounded-xl border border-line border-dashed p-4 text-center text-muted text-sm">
            {hides ? <EyeOff size={20} /> : <ChartNoAxesColumn size={20} />}
            {hides
              ? t("allHidden")
              : (absence ?? t(figures.some(({ value }) => value === 0) ? "nothing" : "noData"))}
          </p>
        )}
        {isDrawn && axis && (
          <p aria-hidden className="-mt-4 text-center text-muted text-xs">
            {axis}
          </p>
        )}
        {isDrawn && data.series.length > 1 && <Legend series={data.series} tone={tone} />}
        {deviation && <NoiseNote figures={figures} deviation={deviation} />}
      </div>
      {figures.length > 0 && (
        <div className="border-line border-t">
          <Numbers title={title} data={data} />
        </div>
      )}
    </section>
  );
}
