"use client";

import { useNow, useTimeZone } from "next-intl";
import { createContext, type ReactNode, useContext, useMemo } from "react";
import { localDay, MINUTE } from "@/lib/config/clock.ts";
import { type Dates, wordDates } from "@/lib/i18n/dates.ts";

const DatesContext = createContext<Dates | null>(null);

/** `tag` is the reader's language with their country, which decides between 2:30 PM and 14:30. */
export function DatesProvider({ tag, children }: { tag: string; children: ReactNode }): ReactNode {
  const timeZone = useTimeZone() ?? "UTC";
  const today = localDay(useNow({ updateInterval: MINUTE }), timeZone);
  const dates = useMemo(() => wordDates(tag, timeZone, today), [tag, timeZone, today]);
  return <DatesContext value={dates}>{children}</DatesContext>;
}

export function useDates(): Dates {
  const dates = useContext(DatesContext);
  if (!dates) throw new Error("This component belongs inside <Shell>.");
  return dates;
}
