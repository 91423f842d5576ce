import { Hourglass } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { UsageView } from "@/lib/care/usage/usage.ts";
import { type Option, SelectRow } from "../account/rows.tsx";
import { useProfile } from "../account/use-profile.ts";
import { Card } from "../ui/card.tsx";

const CAPS = [15, 30, 45, 60, 90, 120, 180, 240];
// Or a few minutes would fill the chart.
const LEAST_SCALE = 60;

function useDuration(): (minutes: number, form?: "duration" | "brief") => string {
  const t = useTranslations("time");
  return (total, form = "duration") => {
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    const parts = hours === 0 ? "minutes" : minutes === 0 ? "hours" : "both";
    return t(`${form}.${parts}`, { hours, minutes, padded: String(minutes).padStart(2, "0") });
  };
}

/** A list, so that a screen reader hears each day with its time. */
function WeekChart({ days }: Pick<UsageView, "days">): ReactNode {
  const t = useTranslations("time");
  const format = useFormatter();
  const duration = useDuration();
  const scale = Math.max(LEAST_SCALE, ...days.map(({ minutes }) => minutes));
  const weekday = (day: string, weekday: "short" | "long"): string =>
    format.dateTime(new Date(day), { weekday, timeZone: "UTC" });
  return (
    <ol aria-label={t("week")} className="grid grid-cols-7 gap-1 text-center text-muted text-xs tabular-nums">
      {days.map(({ day, minutes }, index) => {
        const isToday = index === days.length - 1;
        const height = minutes && Math.max(4, Math.round((100 * minutes) / scale));
        return (
          <li key={day} className="relative">
            <span className="sr-only">{`${isToday ? t("today") : weekday(day, "long")}: ${duration(minutes)}`}</span>
            <div
              aria-hidden
              className={`flex flex-col items-center gap-1.5 ${isToday ? "font-semibold text-ink" : ""}`}
            >
              <span className="whitespace-nowrap">{minutes > 0 ? duration(minutes, "brief") : "–"}</span>
              <svg aria-hidden className="h-20 w-full max-w-8 rounded-lg bg-raised">
                <rect
                  y={`${100 - height}%`}
                  width="100%"
                  height="100%"
                  className={isToday ? "fill-accent" : "fill-accent/65"}
                />
              </svg>
              {weekday(day, "short").replace(".", "")}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function TimeCard({ usage: { days } }: { usage: UsageView }): ReactNode {
  const t = useTranslations("time");
  const duration = useDuration();
  const { profile, save, error } = useProfile();
  const cap = profile.dailyCapMinutes;
  // The API takes any number of minutes.
  const caps = [...new Set([...CAPS, ...(cap ? [cap] : [])])].sort((a, b) => a - b);
  const totals = [
    [t("today"), days.at(-1)?.minutes ?? 0],
    [t("week"), days.reduce((sum, { minutes }) => sum + minutes, 0)],
  ] as const;
  return (
    <Card title={t("title")} hint={t("hint")}>
      <dl id="time" className="flex scroll-mt-36 gap-8">
        {totals.map(([name, minutes]) => (
          <div key={name}>
            <dt className="text-muted text-xs">{name}</dt>
            <dd className="font-semibold text-xl tracking-tight">{duration(minutes)}</dd>
          </div>
        ))}
      </dl>
      <WeekChart days={days} />
      <div className="-mx-4 -mb-4 border-line border-t *:first:rounded-t-none">
        <SelectRow
          icon={Hourglass}
          label={t("cap")}
          value={String(cap ?? "")}
          options={[["", t("noCap")], ...caps.map((minutes): Option => [String(minutes), duration(minutes)])]}
          onChange={(value) => save({ dailyCapMinutes: value ? Number(value) : null })}
        />
      </div>
      {error}
    </Card>
  );
}
