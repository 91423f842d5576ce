import { DateTime, Info } from "luxon";

const MONTHS = Info.months("long", { locale: "en" }).map((month) => month.toLowerCase());
// Outside these a date is a placeholder, such as 0 or the year 9999.
const EARLIEST = Date.UTC(1990, 0);
const LATEST = Date.UTC(2100, 0);
const MAX_DATE_LENGTH = 64;

const EPOCH = /^\d+(?:\.\d+)?$/;
// Luxon would also take a bare time, and put it on today.
const ISO = /^\d{4}-\d\d-\d\d(?:$|[t ]\d)/;
/** June 19, 2023 2:20pm */
const SPOKEN = /^([a-z]{3,})\.? (\d\d?),? (\d{4}),? (\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?$/;
/** 2024-7-12@01h31m37s, with or without spaces and milliseconds */
const STAMPED = /^(\d{4})-(\d\d?)-(\d\d?) ?@ ?(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?(\d{1,3})ms)?$/;

/** A `send_date` in any of SillyTavern's spellings. One with no zone is read in `zone`. */
export function readSendDate(value: unknown, zone: string): Date | null {
  if (typeof value !== "string" && typeof value !== "number") return null;
  const text = String(value).trim().toLowerCase().replace(/\s+/g, " ");
  if (text.length > MAX_DATE_LENGTH) return null;
  const time = toMilliseconds(text, zone);
  return time >= EARLIEST && time < LATEST ? new Date(time) : null;
}

/** NaN for what is no date. */
function toMilliseconds(text: string, zone: string): number {
  // Converters write seconds, which as milliseconds would all fall in 1970.
  if (EPOCH.test(text)) return Number(text) < LATEST / 1000 ? Number(text) * 1000 : Number(text);
  if (ISO.test(text)) {
    return DateTime.fromISO(text.replace(" ", "T").toUpperCase(), { zone, setZone: true }).toMillis();
  }
  const parts = STAMPED.exec(text)?.slice(1) ?? spokenParts(text);
  if (!parts) return Number.NaN;
  const [year, month, day, hour, minute, second, millisecond] = parts.map((part) => Number(part ?? 0));
  return DateTime.fromObject({ year, month, day, hour, minute, second, millisecond }, { zone }).toMillis();
}

function spokenParts(text: string): (string | number | undefined)[] | null {
  const [, monthName, day, year, clockHour, minute, second, half] = SPOKEN.exec(text) ?? [];
  if (!monthName) return null;
  const month = MONTHS.findIndex((name) => name.startsWith(monthName)) + 1;
  if (half && Number(clockHour) > 12) return null;
  const hour = half ? (Number(clockHour) % 12) + (half === "pm" ? 12 : 0) : clockHour;
  return [year, month, day, hour, minute, second];
}
