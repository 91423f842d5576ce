import { z } from "zod";
import { countCharacters, MAX_NAME_CHARACTERS } from "../config/limits.ts";
import {
  countrySchema,
  type Locality,
  localeSchema,
  NO_LOCALITY,
  timeZoneSchema,
} from "../config/locality.ts";
import type { ConsentPurpose, ReplyLength, Theme } from "../db/tables.ts";

export type Consents = Record<ConsentPurpose, boolean>;

export type Profile = Locality & {
  /** What she calls them. It may be empty. */
  name: string;
  /** Null until they answer, so that a profile sent back as it came declares nothing. False while they are locked. */
  adult: boolean | null;
  /** To storing their messages and sending them to the model. Null until the welcome step gives it. */
  chatConsent: boolean | null;
  dailyCapMinutes: number | null;
  /** Whether the relationship panel and the line for a new level are shown. */
  showsProgress: boolean;
  theme: Theme;
  replyLength: ReplyLength;
  consents: Consents;
};

export const DEFAULT_PROFILE: Profile = {
  ...NO_LOCALITY,
  name: "",
  adult: null,
  chatConsent: null,
  dailyCapMinutes: null,
  showsProgress: true,
  theme: "system",
  replyLength: "natural",
  consents: { memory: true, progression: true, analytics: false },
};

/** One line, since it goes into her prompt. */
export const nameSchema = z
  .string()
  .overwrite((name) =>
    name
      .toWellFormed()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  )
  .refine(
    (name) => countCharacters(name) <= MAX_NAME_CHARACTERS,
    `must have at most ${MAX_NAME_CHARACTERS} characters`,
  );

const MINUTES_A_DAY = 24 * 60;

export const profileChangeSchema = z
  .object({
    adult: z.boolean().nullable().describe("False declares an age under 18, which locks the account."),
    chatConsent: z.boolean().nullable().describe("The first `adult: true` gives it. False withdraws it."),
    dailyCapMinutes: z.int().min(1).max(MINUTES_A_DAY).nullable(),
    name: nameSchema,
    locale: localeSchema,
    timeZone: timeZoneSchema,
    country: countrySchema.nullable(),
    showsProgress: z.boolean(),
    theme: z.enum(["system", "light", "dark"]),
    replyLength: z.enum(["short", "natural", "long"]),
    consents: z
      .strictObject({ memory: z.boolean(), progression: z.boolean(), analytics: z.boolean() })
      .partial(),
  })
  .partial();

export type ProfileChange = z.infer<typeof profileChangeSchema>;
