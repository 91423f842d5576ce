import { CalendarDays, Sprout, Timer, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Report } from "@/lib/insights/report.ts";
import { useFigures } from "./use-figures.ts";

export function Tiles({ report }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard.tiles");
  const { write } = useFigures();
  const { viewer, users, engagement, progressionRate, latency } = report;
  const tiles = [
    { name: "users", Icon: Users, figure: users, unit: "count" },
    { name: "active", Icon: CalendarDays, figure: engagement.activeUsers, unit: "count" },
    { name: "progression", Icon: Sprout, figure: progressionRate, unit: "share" },
    { name: "latency", Icon: Timer, figure: latency.firstText.medianMs, unit: "ms" },
  ] as const;

  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
      {tiles.map(({ name, Icon, figure, unit }) => (
        <div
          key={name}
          className="row-span-3 grid grid-rows-subgrid gap-1 rounded-2xl bg-surface p-4 shadow-soft sm:p-5"
        >
          <dt className="flex items-center justify-between gap-2 font-medium text-sm">
            {t(`${name}.title`)}
            <Icon className="size-8 shrink-0 rounded-full bg-wash p-2 text-accent max-sm:hidden" />
          </dt>
          <dd
            className={`content-center tabular-nums tracking-tight ${figure.value === null ? "text-muted text-xl" : "font-semibold text-3xl sm:text-4xl"}`}
          >
            {write(figure, unit)}
          </dd>
          <dd className="text-pretty text-muted text-xs">{t(`${name}.about`, { viewer })}</dd>
        </div>
      ))}
    </dl>
  );
}
