import { useFormatter } from "next-intl";

/** Words the day of a moment in the reader's zone. A bare date is that same day everywhere. */
export function useDay(): (at: string) => string {
  const format = useFormatter();
  return (at) =>
    format.dateTime(new Date(at), { dateStyle: "medium", ...(!at.includes("T") && { timeZone: "UTC" }) });
}
