import { z } from "zod";
import type { PersonaState } from "../db/persona-tables.ts";
import type { Localized } from "../i18n/locale.ts";
import { roleSchema } from "./role.ts";

function localized<T>(value: z.ZodType<T>): z.ZodType<Localized<T>> {
  return z.strictObject({ en: value, pt: value });
}

const prose = localized(z.string().trim().min(1));
export const slug = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "must be lower case, with hyphens between words");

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

/** For all her lore. What is left out goes by the defaults in `lib/memory/lore`. */
export const loreSettingsSchema = z.strictObject({
  /** How many of the latest messages are searched for keys. */
  scanDepth: z.int().nonnegative().optional(),
  tokenBudget: z.int().positive().optional(),
  /** Whether the lore that fires is searched for keys in its turn. */
  recursive: z.boolean().optional(),
});

export const profileSchema = z.strictObject({
  slug,
  name: z.string().trim().min(1),
  tagline: prose,
  identity: prose,
  voice: prose,
  greeting: prose,
  /** The user may choose one of these in place of `greeting`, until they write. */
  alternateGreetings: z.array(prose).optional(),
  /** What `{{char}}` stands for, if not her name. */
  nickname: z.string().optional(),
  scenario: prose.optional(),
  /** Example dialogue, with `<START>` before each conversation. */
  examples: prose.optional(),
  /** In place of the engine's guidance on style, and never of its rules. A card's `system_prompt`. */
  style: prose.optional(),
  /** Said to the model after the history. A card's `post_history_instructions`. */
  reminder: prose.optional(),
  /** These two are for people, and in no prompt. */
  creator: z.string().optional(),
  creatorNotes: prose.optional(),
  lore: loreSettingsSchema.optional(),
  subjects: z.record(slug, prose),
  levels: z.array(z.strictObject({ name: prose, manner: prose })).min(1),
  /** Without it, she offers friendship only. */
  romance: z.strictObject({ fromLevel: z.int().positive(), manner: prose }).optional(),
  /** In place of the neutral ones. */
  lines: z.partialRecord(lineKind, localized(z.array(z.string().trim().min(1)).min(1))).optional(),
  ...roleSchema.shape,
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
  /** Signals that are not read at all, so they neither void a message nor count as gaming. */
  ignores: z.array(slug).optional(),
  /** One for each level after the first. */
  gates: z.array(gateSchema),
});

/** How many of the secondary keys must be there. In the order of SillyTavern's numbers for them. */
export const LORE_LOGICS = ["any", "not-all", "none", "all"] as const;

/** When a lore page fires. Its primary keys are the page's tags. */
export const loreSchema = z.strictObject({
  enabled: z.boolean().default(true),
  /** It needs no key. */
  constant: z.boolean().default(false),
  secondaryKeys: z.array(z.string()).default([]),
  /** Without it, the secondary keys do not count. */
  selective: z.boolean().default(true),
  logic: z.enum(LORE_LOGICS).default("any"),
  caseSensitive: z.boolean().default(false),
  wholeWords: z.boolean().default(true),
  scanDepth: z.int().nonnegative().optional(),
  /** In per cent. */
  probability: z.number().min(0).max(100).default(100),
  /** Lower is written earlier. */
  order: z.number().default(100),
  /** Lower is dropped first. Without it, `order` decides. */
  priority: z.number().optional(),
  /** Where a constant page stands beside her description. */
  position: z.enum(["before", "after"]).default("before"),
  /** Other lore does not set it off. */
  excludeRecursion: z.boolean().default(false),
  /** It sets off no other lore. */
  preventRecursion: z.boolean().default(false),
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
  /** For its author, and in no prompt. */
  title: z.string().optional(),
  /** Makes it background that fires by its keys, and not a story that she chooses to tell. */
  lore: loreSchema.optional(),
});

export type Lore = z.infer<typeof loreSchema>;

export type LoreSettings = z.infer<typeof loreSettingsSchema>;

export type Gate = z.infer<typeof gateSchema>;

export type ProgressionRules = z.infer<typeof progressionSchema>;

/** Everything about a persona but her pages. */
export type PersonaDefinition = z.infer<typeof profileSchema> & { progression: ProgressionRules };

export type Persona = PersonaDefinition & { id: string; revision: string; state: PersonaState };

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
