import { z } from "zod";
import { CATALOGS } from "../i18n/catalog.ts";
import type { Localized } from "../i18n/locale.ts";
import {
  MAX_GREETINGS,
  MAX_KEYS,
  MAX_LABEL_LENGTH,
  MAX_LEVELS,
  MAX_PAGES,
  MAX_SUBJECTS,
  MAX_TEXT_LENGTH,
} from "./limits.ts";
import {
  loreSchema,
  type ProgressionRules,
  pageSchema,
  profileSchema,
  progressionSchema,
  slug,
} from "./schema.ts";

const MAX_ID_LENGTH = 80;
// Sums of these are stored as integers, and hours become dates.
const MAX_RULE_NUMBER = 1_000_000;

/** Kept as typed, apart from what Postgres cannot store. */
const stringOf = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .overwrite((typed) => typed.toWellFormed().replaceAll("\0", ""));

/** One value serves both languages, and so does an object in which the other is empty. */
function inEither<T extends string | string[]>(
  value: z.ZodType<T, T>,
  empty: T,
): z.ZodType<Localized<T>, T | Partial<Localized<T>>> {
  const both = z.strictObject({ en: value.optional(), pt: value.optional() }).transform(({ en, pt }) => ({
    en: (en?.length ? en : pt) ?? empty,
    pt: (pt?.length ? pt : en) ?? empty,
  }));
  // Not a union, whose error would not say what was wrong.
  return z.preprocess(
    (given) => (typeof given === "string" || Array.isArray(given) ? { en: given } : given),
    both,
  ) as z.ZodType<Localized<T>, T | Partial<Localized<T>>>;
}

const id = slug.max(MAX_ID_LENGTH);
const label = stringOf(MAX_LABEL_LENGTH);
const keys = z.array(label).max(MAX_KEYS);
const text = inEither(stringOf(MAX_TEXT_LENGTH), "");
const caption = inEither(label, "");
const title = caption.refine(({ en, pt }) => en.trim() !== "" && pt.trim() !== "", "must not be empty");

const isModest = (value: unknown): boolean =>
  typeof value === "object" ? Object.values(value ?? {}).every(isModest) : !(Number(value) > MAX_RULE_NUMBER);

// `lines` are sent unchecked at the moments that matter most, so only an operator may write them.
const definitionSchema = profileSchema.omit({ slug: true, lines: true }).extend({
  name: label.overwrite((name) => name.replace(/\s+/g, " ").trim()).min(1),
  nickname: label.optional(),
  creator: stringOf(MAX_TEXT_LENGTH).optional(),
  tagline: caption,
  identity: text,
  voice: text,
  greeting: text,
  alternateGreetings: z.array(text).max(MAX_GREETINGS).optional(),
  scenario: text.optional(),
  examples: text.optional(),
  style: text.optional(),
  reminder: text.optional(),
  creatorNotes: text.optional(),
  subjects: z
    .record(id, title)
    .refine((all) => Object.keys(all).length <= MAX_SUBJECTS, `must be at most ${MAX_SUBJECTS}`),
  levels: z
    .array(z.strictObject({ name: title, manner: text }))
    .min(1)
    .max(MAX_LEVELS),
  romance: z.strictObject({ fromLevel: z.int().positive(), manner: text }).optional(),
  progression: progressionSchema.refine(isModest, `must have no number above ${MAX_RULE_NUMBER}`),
});

const draftPageSchema = pageSchema.extend({
  id,
  tags: inEither(keys, []),
  related: z.array(id).max(MAX_KEYS),
  text,
  title: label.optional(),
  lore: loreSchema.extend({ secondaryKeys: keys.default([]) }).optional(),
});

/** A persona as a user writes her: bounded, with no slug, and with any text in one language or empty. */
export const draftSchema = z.strictObject({
  definition: definitionSchema,
  pages: z.array(draftPageSchema).max(MAX_PAGES),
});

export type DraftInput = z.input<typeof draftSchema>;

/** Where `en` and `pt` are the same, the text was given in one language. */
export type Draft = z.output<typeof draftSchema>;

export const LORE_SUBJECT = "backstory";

const STARTING_RULES: ProgressionRules = {
  weights: { substance: 6, question: 3, "picking-up": 3, empathy: 6, emotion: 1, disclosure: 2, trust: 2 },
  deeperBonus: 2,
  messageCeiling: 10,
  dailyCeiling: 80,
  guards: { insult: { levels: 2, hours: 12 }, pressure: { levels: 1, hours: 2 } },
  gates: [],
};

/** The least that can be saved: one level, one subject and no pages. */
export function blankDraft(name: string): Draft {
  const nothing = (): Localized => ({ en: "", pt: "" });
  const [en, pt] = [CATALOGS.en.personaDefaults, CATALOGS.pt.personaDefaults];
  return {
    definition: {
      name,
      gender: "unspecified",
      tagline: nothing(),
      identity: nothing(),
      voice: nothing(),
      greeting: nothing(),
      subjects: { [LORE_SUBJECT]: { en: en.subject, pt: pt.subject } },
      levels: [{ name: { en: en.level, pt: pt.level }, manner: nothing() }],
      progression: structuredClone(STARTING_RULES),
    },
    pages: [],
  };
}
