import type { Tone } from "../db/tables.ts";
import type { PersonaDefinition } from "../persona/schema.ts";
import { isGuarded, levelInEffect, type Standing } from "./standing.ts";

/** How she is with them now. `level` is the one in effect. */
export type Manner = { level: number; isGuarded: boolean; isRomantic: boolean };

export function mannerNow(
  { standing, tone }: { standing: Standing; tone: Tone },
  { romance }: Pick<PersonaDefinition, "romance">,
  now: number,
): Manner {
  const level = levelInEffect(standing, now);
  const guarded = isGuarded(standing, now);
  const mayFlirt = romance !== undefined && level >= romance.fromLevel && !guarded;
  return { level, isGuarded: guarded, isRomantic: tone === "romantic" && mayFlirt };
}
