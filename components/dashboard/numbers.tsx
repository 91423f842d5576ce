import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Fold } from "../ui/fold.tsx";
import type { ChartData } from "./chart-data.ts";
import { useFigures } from "./use-figures.ts";

/** A chart's numbers, as a table that opens. */
export function Numbers({ title, data }: { title: string; data: ChartData }): ReactNode {
  const t = useTranslations("dashboard");
  const { write } = useFigures();
  const { heading, series, rows, unit } = data;
  const summary = (
    <>
      {t("numbers")}
      <span className="sr-only">: {title}</span>
    </>
  );
  return (
    <Fold summary={summary} className="px-5 text-muted text-xs hover:text-ink">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long table scrolls, and the keyboard has to reach it */}
      <div tabIndex={0} className="mx-5 mb-4 max-h-80 overflow-auto">
        <table aria-label={title} className="w-full text-right text-sm tabular-nums">
          <thead className="sticky top-0 bg-surface text-muted text-xs">
            <tr>
              {[heading, ...series].map((name) => (
                <th key={name} scope="col" className="py-1.5 pl-3 font-medium first:pl-0 first:text-left">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, figures }) => (
              <tr key={label} className="border-line border-t">
                <th scope="row" className="py-1.5 text-left font-normal">
                  {label}
                </th>
                {figures.map((figure, index) => (
                  <td key={series[index]} className={`pl-3 ${figure.value === null ? "text-muted" : ""}`}>
                    {write(figure, unit)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Fold>
  );
}
