import { LRUCache } from "lru-cache";
import { LANGUAGE_TAG, type Locale } from "../../i18n/locale.ts";

// Making a format takes many times as long as using it, and a prompt holds dozens of dates.

const STYLES = {
  day: { dateStyle: "long" },
  moment: { dateStyle: "full", timeStyle: "short" },
} as const;

const dates = new LRUCache<string, Intl.DateTimeFormat>({ max: 200 });
const distances = new Map<Locale, Intl.RelativeTimeFormat>();

export function formatDate(
  date: Date,
  style: keyof typeof STYLES,
  { language, timeZone }: { language: Locale; timeZone: string },
): string {
  const key = `${style} ${language} ${timeZone}`;
  const format =
    dates.get(key) ?? new Intl.DateTimeFormat(LANGUAGE_TAG[language], { ...STYLES[style], timeZone });
  dates.set(key, format);
  return format.format(date);
}

export function distanceFormat(language: Locale): Intl.RelativeTimeFormat {
  const format =
    distances.get(language) ?? new Intl.RelativeTimeFormat(LANGUAGE_TAG[language], { numeric: "auto" });
  distances.set(language, format);
  return format;
}
