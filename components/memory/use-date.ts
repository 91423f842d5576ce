import { useDates } from "../ui/dates.tsx";

/** Words the day of a moment as the chat does. A bare date is that same day in every zone. */
export function useDate(): (at: string) => string {
  const { date, day } = useDates();
  return (at) => {
    if (at.includes("T")) return date(at);
    const noon = `${at}T12:00:00Z`;
    // Twelve hours or more ahead of UTC, its noon falls on the next day.
    return date(day(noon) === at ? noon : `${at}T00:00:00Z`);
  };
}
