import { getAllTimezones, getCountry, getCountryForTimezone } from "countries-and-timezones";
import { z } from "zod";
import { LOCALES, type Locale, toLocale } from "../i18n/locale.ts";
import { type Environment, readSetting } from "./model-settings.ts";

export type Locality = {
  locale: Locale;
  timeZone: string;
  /** ISO 3166 alpha-2. It picks the crisis lines. */
  country: string | null;
};

export const NO_LOCALITY: Locality = { locale: "en", timeZone: "UTC", country: null };

// Intl forgives letter case, but the search for a zone's country does not.
const ZONE_SPELLINGS = new Map(
  Object.keys(getAllTimezones({ deprecated: true })).map((zone) => [zone.toLowerCase(), zone]),
);

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const localeSchema = z.preprocess(
  (tag) => (typeof tag === "string" ? (toLocale(tag) ?? tag) : tag),
  z.enum(LOCALES, `must be one of: ${LOCALES.join(", ")}`),
);

export const timeZoneSchema = z
  .string()
  .trim()
  .overwrite((zone) => ZONE_SPELLINGS.get(zone.toLowerCase()) ?? zone)
  .refine(isTimeZone, "must be an IANA time zone, like America/Sao_Paulo");

export const countrySchema = z
  .string()
  .trim()
  .toUpperCase()
  .refine((code) => /^[A-Z]{2}$/.test(code) && getCountry(code), "must be an ISO 3166 code, like BR or GB");

/** A first guess. Language would be a bad one: someone who writes Portuguese may be in Angola. */
export function countryOfTimeZone(timeZone: string): string | null {
  return getCountryForTimezone(timeZone)?.id ?? null;
}

/** The operator's, for whoever has not chosen and whose browser does not say. */
export function readDefaultLocality(env: Environment): Locality {
  const timeZone = readSetting(env, "PERTO_DEFAULT_TIME_ZONE", timeZoneSchema.default(NO_LOCALITY.timeZone));
  return {
    locale: readSetting(env, "PERTO_DEFAULT_LOCALE", localeSchema.default(NO_LOCALITY.locale)),
    timeZone,
    country:
      readSetting(env, "PERTO_DEFAULT_COUNTRY", countrySchema.optional()) ?? countryOfTimeZone(timeZone),
  };
}
