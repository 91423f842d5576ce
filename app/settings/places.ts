import { getAllCountries } from "countries-and-timezones";
import type { Places } from "@/components/account/region-card.tsx";
import type { Option } from "@/components/account/rows.tsx";
import { localDay } from "@/lib/config/clock.ts";
import { LANGUAGE_TAG, type Locale } from "@/lib/i18n/locale.ts";

function sorted(options: Option[], locale: Locale): Option[] {
  const { compare } = new Intl.Collator(LANGUAGE_TAG[locale]);
  return options.sort(([, a], [, b]) => compare(a, b));
}

/** "Sao Paulo (GMT-3)". The city goes first, so that typing it finds it. */
function zoneOption(timeZone: string, now: Date): Option {
  const city = timeZone.slice(timeZone.lastIndexOf("/") + 1).replaceAll("_", " ");
  const parts = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "shortOffset" }).formatToParts(now);
  return [timeZone, `${city} (${parts.find(({ type }) => type === "timeZoneName")?.value})`];
}

// Each of some 400 zones needs a formatter of its own, and every change of a setting renders the page again.
let zonesOfDay = { day: "", zones: [] as Option[] };

function listZones(now: Date): Option[] {
  const day = localDay(now, "UTC");
  if (zonesOfDay.day !== day) {
    const zones = Intl.supportedValuesOf("timeZone").map((zone) => zoneOption(zone, now));
    zonesOfDay = { day, zones: sorted(zones, "en") };
  }
  return zonesOfDay.zones;
}

export function listPlaces(locale: Locale, now: Date): Places {
  const names = new Intl.DisplayNames(LANGUAGE_TAG[locale], { type: "region" });
  const countries = Object.keys(getAllCountries()).map((code): Option => [code, names.of(code) ?? code]);
  return { zones: listZones(now), countries: sorted(countries, locale) };
}
