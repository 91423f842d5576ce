import { z } from "zod";
import { LOCALES, type Locale, type Localized } from "../../i18n/locale.ts";
import { objectOr } from "../extras.ts";
import { MAX_PAGES } from "../limits.ts";
import type { Refuse } from "../refusal.ts";
import { pageSchema } from "../schema.ts";
import { readNumber } from "./fields.ts";

/** Perto's one key in a card's `extensions`. */
export const LAYERS_KEY = "perto";
export const LAYERS_VERSION = 1;

const layeredPage = pageSchema
  .pick({ id: true, level: true, type: true, importance: true, subject: true, related: true })
  .extend({
    isLore: z.boolean(),
    /** For a page of the first level: its entry in the card's book. */
    entryId: z.union([z.number(), z.string()]).optional(),
    /** For a later one: the entry itself, which a program that has no levels must not find in the book. */
    entry: z.unknown().optional(),
    translation: z.object({ text: z.string(), tags: z.array(z.string()) }).optional(),
  });

/** All that a card has no field for. It repeats none that it has, so an edit in another program holds. */
const layersSchema = z.object({
  version: z.literal(LAYERS_VERSION),
  /** That of the card's own fields. A translation is in the other, and is there only if it differs. */
  language: z.enum(LOCALES),
  definition: z.record(z.string(), z.unknown()),
  translations: z.record(z.string(), z.string()),
  alternateGreetings: z.array(z.string()).optional(),
  pages: z.array(layeredPage).max(MAX_PAGES),
});

export type Layers = z.infer<typeof layersSchema>;

export const otherThan = (language: Locale): Locale => (language === "en" ? "pt" : "en");

export function translated<T>(language: Locale, own: T, translation: T = own): Localized<T> {
  return language === "en" ? { en: own, pt: translation } : { en: translation, pt: own };
}

export function readLayers(value: unknown, refuse: Refuse): Layers | null {
  if (value === undefined || value === null) return null;
  if ((readNumber(objectOr(value).version) ?? 0) > LAYERS_VERSION) throw refuse("newerLayers");
  const parsed = layersSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw refuse("wrongType", ["extensions", LAYERS_KEY, ...(parsed.error.issues[0]?.path ?? [])].join("."));
}
