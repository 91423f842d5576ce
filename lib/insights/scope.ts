import type { Localized } from "../i18n/locale.ts";
import type { Persona } from "../persona/schema.ts";

/** All personas, or one. */
export type Scope = { personaId: string | null; levels: { level: number; name: Localized | null }[] };

export function scopeOf(personas: Persona[], chosen: Persona | null): Scope {
  const only = chosen ?? (personas.length === 1 ? personas[0] : undefined);
  const length = only?.levels.length ?? Math.max(0, ...personas.map(({ levels }) => levels.length));
  return {
    personaId: chosen?.id ?? null,
    levels: Array.from({ length }, (_, index) => ({
      level: index + 1,
      name: only?.levels[index]?.name ?? null,
    })),
  };
}
