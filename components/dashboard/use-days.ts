import { useFormatter } from "next-intl";
import type { Range } from "@/lib/insights/report.ts";

type Days = { short(day: string): string; long(day: string): string; range(range: Range): string };

// The report's days are in UTC, whatever the reader's zone.
const SHORT = { day: "numeric", month: "short", timeZone: "UTC" } as const;
const LONG = { ...SHORT, year: "numeric" } as const;

export function useDays(): Days {
  const format = useFormatter();
  return {
    short: (day) => format.dateTime(new Date(day), SHORT),
    long: (day) => format.dateTime(new Date(day), LONG),
    range: ({ from, to }) => format.dateTimeRange(new Date(from), new Date(to), LONG),
  };
}
