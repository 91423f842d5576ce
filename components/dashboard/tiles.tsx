import { CalendarDays, CircleAlert, CirclePause, Sprout, Timer, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Report } from "@/lib/insights/report.ts";
import { useFigures } from "./use-figures.ts";

export function Tiles({ report }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard.tiles");
  const { write } = useFigures();
  const { viewer, users, engagement, progressionRate, flags, latency, errors } = report;
  const tiles = [
    { name: "users", Icon: Users, figure: users, unit: "count" },
    { name: "active", Icon: CalendarDays, figure: engagement.activeUsers, unit: "count" },
    { name: "progression", Icon: Sprout, figure: progressionRate, unit: "share" },
    { name: "pauses", Icon: CirclePause, figure: flags, unit: "count" },
    { name: "latency", Icon: Timer, figure: latency.firstText.medianMs, unit: "ms" },
    { name: "errors", Icon: CircleAlert, figure: errors.total, unit: "count" },
  ] as const;

  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-3 xl:grid-cols-6">
      {tiles.map(({ name, Icon, figure, unit }) => (
        <div
          key={name}
          className="row-span-3 grid grid-rows-subgrid gap-1 rounded-2xl bg-surface p-4 shadow-soft"
        >
          <dt className="flex items-center gap-2 font-medium text-sm leading-tight">
            <Icon className="size-7 shrink-0 rounded-full bg-wash p-1.5 text-accent max-sm:hidden" />
            {t(`${name}.title`)}
          </dt>
          <dd
            className={`content-center pt-1 tabular-nums tracking-tight ${figure.value === null ? "text-muted text-xl" : "font-semibold text-3xl"}`}
          >
            {write(figure, unit)}
          </dd>
          <dd className="text-pretty text-muted text-xs">{t(`${name}.about`, { viewer })}</dd>
        </div>
      ))}
    </dl>
  );
}
