import { CATALOGS } from "../i18n/catalog.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import type { Locale } from "../i18n/locale.ts";
import { blankDraft, type Draft } from "../persona/draft.ts";
import { gateAfter, inBoth } from "./levels.ts";

/** Three levels, a voice and a greeting, in the description's language, so that it can be talked to at once. */
export function starterDraft(name: string, description: string, locale: Locale): Draft {
  const { voice, greeting, levels } = CATALOGS[detectLanguage(description, locale)].studio.starter;
  const { definition } = blankDraft(name);
  const second = gateAfter();
  return {
    definition: {
      ...definition,
      gender: "unspecified",
      identity: inBoth(description.trim()),
      voice: inBoth(voice),
      greeting: inBoth(greeting.replace("{name}", () => "{{char}}")),
      levels: Object.values(levels).map((level) => ({
        name: inBoth(level.name),
        manner: inBoth(level.manner),
      })),
      progression: { ...definition.progression, gates: [second, gateAfter(second)] },
    },
    pages: [],
  };
}
