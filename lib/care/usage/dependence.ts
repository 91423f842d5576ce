import { HOUR, MINUTE } from "../../config/clock.ts";
import type { DayOfUse } from "./sitting.ts";

// Chosen to be well clear of an ordinary evening's chat. They are no clinical measure.
const PATTERNS: { days: number; shows(day: DayOfUse): boolean }[] = [
  { days: 4, shows: ({ spentMs }) => spentMs >= 3 * HOUR },
  { days: 2, shows: ({ longestSittingMs, spentMs }) => longestSittingMs >= 4 * HOUR && spentMs >= 2 * HOUR },
  { days: 4, shows: ({ lateMs }) => lateMs >= 45 * MINUTE },
];

/** Many hours on most days, very long sittings, or one late night after another. */
export function looksLikeDependence(week: DayOfUse[]): boolean {
  return PATTERNS.some(({ days, shows }) => week.filter(shows).length >= days);
}
