import { z } from "zod";
import type { Localized } from "../i18n/locale.ts";

function localized<T>(value: z.ZodType<T>): z.ZodType<Localized<T>> {
  return z.strictObject({ en: value, pt: value });
}

const prose = localized(z.string().trim().min(1));
const slug = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "must be lower case, with hyphens between words");

/** What is said for her when the model must not be, or cannot be, relied on. */
const lineKind = z.enum([
  "human",
  "diagnosis",
  "goodbye",
  "leaving",
  "dependence",
  "sexual",
  "advance",
  "method",
  "worry",
  "hate",
  "return",
  "slip",
]);

export type LineKind = z.infer<typeof lineKind>;

export const profileSchema = z.strictObject({
  slug,
  name: z.string().trim().min(1),
  tagline: prose,
  identity: prose,
  voice: prose,
  greeting: prose,
  subjects: z.record(slug, prose),
  levels: z.array(z.strictObject({ name: prose, manner: prose })).min(1),
  /** Without it, she offers friendship only. */
  romance: z.strictObject({ fromLevel: z.int().positive(), manner: prose }).optional(),
  /** In place of the neutral ones. */
  lines: z.partialRecord(lineKind, localized(z.array(z.string().trim().min(1)).min(1))).optional(),
});

const gateSchema = z.strictObject({
  score: z.int().positive(),
  activeDays: z.int().positive(),
  elapsedDays: z.number().nonnegative(),
  behaviours: z.record(slug, z.int().positive()).default({}),
});

/** The keys of `weights`, `guards` and `behaviours` are analysers' names. */
export const progressionSchema = z.strictObject({
  weights: z.record(slug, z.number().nonnegative()),
  deeperBonus: z.number().nonnegative(),
  messageCeiling: z.int().positive(),
  dailyCeiling: z.int().positive(),
  guards: z.record(slug, z.strictObject({ levels: z.int().positive(), hours: z.number().positive() })),
  /** One for each level after the first. */
  gates: z.array(gateSchema),
});

export const pageSchema = z.strictObject({
  id: slug,
  level: z.int().positive(),
  type: z.enum(["personal", "relational", "experiential", "fantasy"]),
  importance: z.number().min(0).max(1),
  subject: slug,
  tags: localized(z.array(z.string())),
  related: z.array(slug),
  text: prose,
});

export type Gate = z.infer<typeof gateSchema>;

export type ProgressionRules = z.infer<typeof progressionSchema>;

/** Everything about a persona but her pages. */
export type PersonaDefinition = z.infer<typeof profileSchema> & { progression: ProgressionRules };

export type Persona = PersonaDefinition & { id: string; revision: string };

/** A page's text and tags are secret until its level. Its `subject` is public. */
export type Page = z.infer<typeof pageSchema>;

export type PersonaSource = { definition: PersonaDefinition; pages: Page[] };

export const DEFAULT_PERSONA = "ana";

/** A relationship keeps its level when the persona loses some, and then has her last one's manner. */
export function levelOf(persona: PersonaDefinition, level: number): PersonaDefinition["levels"][number] {
  const found = persona.levels[Math.min(level, persona.levels.length) - 1];
  if (!found) throw new RangeError(`There is no level ${level}.`);
  return found;
}
