import { getCountry, getCountryForTimezone } from "countries-and-timezones";
import { z } from "zod";
import type { ConsentPurpose, ReplyLength, Theme } from "../db/tables.ts";
import { LOCALES, type Locale, toLocale } from "../i18n/locale.ts";

export type Consents = Record<ConsentPurpose, boolean>;

export type Profile = {
  adult: boolean;
  locale: Locale;
  timeZone: string;
  /** ISO 3166 alpha-2. It picks the crisis lines. */
  country: string | null;
  /** Whether the relationship panel and the line for a new level are shown. */
  showsProgress: boolean;
  theme: Theme;
  replyLength: ReplyLength;
  consents: Consents;
};

export const DEFAULT_PROFILE: Profile = {
  adult: false,
  locale: "en",
  timeZone: "UTC",
  country: null,
  showsProgress: true,
  theme: "system",
  replyLength: "natural",
  consents: { memory: true, progression: true, analytics: false },
};

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const profileChangeSchema = z
  .object({
    adult: z.boolean(),
    locale: z.preprocess((tag) => (typeof tag === "string" ? (toLocale(tag) ?? tag) : tag), z.enum(LOCALES)),
    timeZone: z.string().trim().refine(isTimeZone, "must be an IANA time zone, like America/Sao_Paulo"),
    country: z
      .string()
      .trim()
      .toUpperCase()
      .refine(
        (code) => /^[A-Z]{2}$/.test(code) && getCountry(code),
        "must be an ISO 3166 code, like BR or GB",
      )
      .nullable(),
    showsProgress: z.boolean(),
    theme: z.enum(["system", "light", "dark"]),
    replyLength: z.enum(["short", "natural", "long"]),
    consents: z
      .strictObject({ memory: z.boolean(), progression: z.boolean(), analytics: z.boolean() })
      .partial(),
  })
  .partial();

export type ProfileChange = z.infer<typeof profileChangeSchema>;

/** A first guess. Language would be a bad one: someone who writes Portuguese may be in Angola. */
export function countryOfTimeZone(timeZone: string): string | null {
  return getCountryForTimezone(timeZone)?.id ?? null;
}
