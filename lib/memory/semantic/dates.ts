import * as chrono from "chrono-node";
import { DateTime } from "luxon";
import type { Locale } from "../../i18n/locale.ts";

export type Moment = { language: Locale; at: Date; timeZone: string };

export function resolveDates(
  text: string,
  { language, at, timeZone }: Moment,
): { text: string; date: string | null } {
  const timezone = DateTime.fromJSDate(at, { zone: timeZone }).offset;
  const [found] = chrono[language].parse(text, { instant: at, timezone }, { forwardDate: true });
  if (!found || /\d{4}/.test(found.text)) return { text, date: null };
  const day = DateTime.fromJSDate(found.date(), { zone: timeZone }).setLocale(language);
  const real = day.toFormat(language === "en" ? "'on' d MMMM yyyy" : "'em' d 'de' MMMM 'de' yyyy");
  return { text: text.replace(found.text, real), date: day.toISODate() };
}
