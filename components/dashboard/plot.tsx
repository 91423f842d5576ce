import { type ReactNode, useId } from "react";
import { Area, Bar, CartesianGrid, ComposedChart, LabelList, Tooltip, XAxis, YAxis } from "recharts";
import { type ChartData, type Row, strokeOf, type Tone } from "./chart-data.ts";
import { HiddenBands } from "./hidden-bands.tsx";
import { useFigures } from "./use-figures.ts";

export type PlotProps = { data: ChartData; tone: Tone };

const TEXT = { fill: "var(--muted)", fontSize: 12 };
const AXIS = { tick: TEXT, tickLine: false, axisLine: false };
/** With more rows than this, dots and numbers on the marks would crowd each other. */
const FEW_ROWS = { dots: 31, numbers: 10 };
/** Of a label beside a bar, in pixels. A longer one wraps. */
const LABEL = { character: 7, padding: 14, most: 112 };

function Tip({ row, data }: { row: Row | undefined; data: ChartData }): ReactNode {
  const { write } = useFigures();
  if (!row) return null;
  return (
    <div className="max-w-56 rounded-xl border border-line bg-surface px-3 py-2 text-xs shadow-float">
      <p className="mb-1 font-medium">{row.label}</p>
      {row.figures.map((figure, series) => (
        <p key={data.series[series]} className="flex justify-between gap-4 text-muted">
          {data.series[series]}
          <span className="whitespace-nowrap font-semibold text-ink tabular-nums">
            {write(figure, data.unit)}
          </span>
        </p>
      ))}
    </div>
  );
}

export function Plot({ data, tone }: PlotProps): ReactNode {
  const { form, unit, series, rows } = data;
  const { write, tick } = useFigures();
  const fade = useId();
  const color = `var(--chart-${tone})`;
  const isSideways = form === "bars";
  const points = rows.map(({ figures }, index) => {
    const [first, second] = figures;
    const text = first?.value == null ? "" : write(first, unit);
    return { index, first: first?.value, second: second?.value, text };
  });
  const ticks = rows.map((row) => row.tick ?? row.label);
  const longest = Math.max(...ticks.map(({ length }) => length));
  const hasNumbers = rows.length <= FEW_ROWS.numbers;
  const corner = rows.length > FEW_ROWS.dots ? 1 : 4;
  const groups = {
    ...AXIS,
    type: "category",
    dataKey: "index",
    scale: "band",
    tickFormatter: (index: number) => ticks[index] ?? "",
  } as const;
  const values = {
    ...AXIS,
    type: "number",
    allowDecimals: unit !== "count",
    niceTicks: "snap125",
    domain: unit === "share" ? [0, 1] : undefined,
    tickFormatter: (value: number) => tick(value, unit),
  } as const;

  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={points}
      layout={isSideways ? "vertical" : "horizontal"}
      margin={{ top: isSideways ? 0 : 18, right: isSideways ? 48 : 8, bottom: 0, left: 0 }}
      barCategoryGap="18%"
      // The table beside it serves the keyboard and screen readers.
      accessibilityLayer={false}
    >
      <linearGradient id={fade} x2={0} y2={1}>
        <stop offset={0} stopColor={color} stopOpacity={0.22} />
        <stop offset={1} stopColor={color} stopOpacity={0.02} />
      </linearGradient>
      <CartesianGrid stroke="var(--line)" horizontal={!isSideways} vertical={isSideways} />
      {isSideways ? (
        <XAxis {...values} />
      ) : (
        <XAxis {...groups} interval="equidistantPreserveStart" minTickGap={longest > 2 ? 24 : 2} />
      )}
      {isSideways ? (
        <YAxis
          {...groups}
          width={Math.min(LABEL.most, longest * LABEL.character + LABEL.padding)}
          interval={0}
        />
      ) : (
        <YAxis {...values} width="auto" />
      )}
      <HiddenBands form={form} rows={rows} />
      <Tooltip
        filterNull={false}
        isAnimationActive={false}
        cursor={{ stroke: "var(--edge)", strokeDasharray: "2 3" }}
        content={({ label }) => <Tip row={rows[Number(label)]} data={data} />}
      />
      {form === "lines" ? (
        series.map((name, index) => (
          <Area
            key={name}
            dataKey={index === 0 ? "first" : "second"}
            {...strokeOf(tone, index)}
            strokeWidth={2}
            fill={index === 0 ? `url(#${fade})` : "none"}
            fillOpacity={1}
            // A point between two gaps has no line, and shows only by its dot.
            dot={{
              r: rows.length > FEW_ROWS.dots ? 1 : 2.5,
              fill: "var(--surface)",
              strokeDasharray: "none",
            }}
            activeDot={{ r: 4, fill: strokeOf(tone, index).stroke, stroke: "var(--surface)" }}
            isAnimationActive={false}
          />
        ))
      ) : (
        <Bar
          dataKey="first"
          fill={color}
          radius={isSideways ? [0, corner, corner, 0] : [corner, corner, 0, 0]}
          maxBarSize={isSideways ? 26 : 44}
          // Keeps the label of a zero, which must not look like a missing figure.
          minPointSize={(_, index) => Number(hasNumbers && points[index]?.first === 0)}
          isAnimationActive={false}
        >
          {hasNumbers && (
            <LabelList
              // A no-break space, since a label wraps to its bar's width.
              valueAccessor={({ payload }) => payload.text.replaceAll(" ", "\u00a0")}
              position={isSideways ? "right" : "top"}
              fill="var(--ink)"
              className="font-medium text-[0.625rem] tabular-nums sm:text-xs"
            />
          )}
        </Bar>
      )}
    </ComposedChart>
  );
}
