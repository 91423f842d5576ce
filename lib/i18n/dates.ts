import { daysBetween } from "../config/clock.ts";

/** Each takes an ISO moment. */
export type Dates = {
  /** As YYYY-MM-DD, to compare. */
  day(at: string): string;
  time(at: string): string;
  date(at: string): string;
  /** For the line between two days: "Today", "Tuesday", "3 March", "3 March 2025". */
  dayName(at: string): string;
  /** For a list: the time if it was today, and else the day, briefly. */
  brief(at: string): string;
};

const WEEK = 7;

/** How a messenger words moments, for someone whose calendar says `today`. */
export function wordDates(tag: string, timeZone: string, today: string): Dates {
  const formatter = (options: Intl.DateTimeFormatOptions, locale = tag): ((at: string) => string) => {
    // Making one is slow, and most pages need only a few.
    let format: Intl.DateTimeFormat | undefined;
    return (at) => {
      format ??= new Intl.DateTimeFormat(locale, { ...options, timeZone });
      return format.format(new Date(at));
    };
  };
  const day = formatter({ dateStyle: "short" }, "sv-SE");
  const time = formatter({ timeStyle: "short" });
  const date = formatter({ dateStyle: "long" });
  const weekday = formatter({ weekday: "long" });
  const thisYear = formatter({ day: "numeric", month: "long" });
  const numeric = formatter({ dateStyle: "short" });

  const recently = (at: string): string | null => {
    const daysAgo = daysBetween(day(at), today);
    if (daysAgo < 0 || daysAgo >= WEEK) return null;
    const name =
      daysAgo > 1
        ? weekday(at)
        : new Intl.RelativeTimeFormat(tag, { numeric: "auto" }).format(-daysAgo, "day");
    return name.charAt(0).toUpperCase() + name.slice(1);
  };
  return {
    day,
    time,
    date,
    dayName: (at) => recently(at) ?? (day(at).slice(0, 4) === today.slice(0, 4) ? thisYear(at) : date(at)),
    brief: (at) => (day(at) === today ? time(at) : (recently(at) ?? numeric(at))),
  };
}
