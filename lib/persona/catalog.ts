import { CATALOGS, type Catalog } from "../i18n/catalog.ts";
import en from "../i18n/en/ungendered.json" with { type: "json" };
import type { Locale, Localized } from "../i18n/locale.ts";
import pt from "../i18n/pt/ungendered.json" with { type: "json" };
import { isFemale, type Role } from "./role.ts";

type Messages = { [key: string]: Messages | string | undefined };

const UNGENDERED: Localized<Messages> = { en, pt };

// A message is a template, and whether its escapes are read depends on how it is called. Look-alikes always hold.
const LOOK_ALIKES: Record<string, string> = { "'": "’", "{": "(", "}": ")", "<": "‹", ">": "›" };

const asText = (label?: string): string | undefined =>
  label?.replace(/['{}<>]/g, (mark) => LOOK_ALIKES[mark] ?? mark);

function overlay(base: Messages, changes: Messages): Messages {
  const changed = Object.entries(changes).map(([key, change]) => {
    const old = base[key];
    return [
      key,
      typeof change === "object" && typeof old === "object" ? overlay(old, change) : (change ?? old),
    ];
  });
  return { ...base, ...Object.fromEntries(changed) };
}

function ownWords({ labels = {}, material }: Role, locale: Locale): Messages {
  const [day, her, mind] = labels.openers?.[locale].map(asText) ?? [];
  const { pages, told } = CATALOGS[locale].material;
  return {
    chat: { beginningAbout: asText(labels.beginning?.[locale]), openers: { day, her, mind } },
    relationship: {
      subjects: asText(labels.shared?.[locale]),
      noSubjects: asText(labels.nothingShared?.[locale]),
      grows: asText(labels.grows?.[locale]),
      notes: { top: asText(labels.top?.[locale]) },
    },
    ...(material && { receipt: { pages: pages[material.kind] }, search: { pages: told[material.kind] } }),
  };
}

/** The interface's words on a persona's own pages. It is the usual catalog itself when she changes none. */
export function catalogFor(persona: Role, locale: Locale): Catalog {
  const usual = CATALOGS[locale];
  if (isFemale(persona) && !persona.labels && !persona.material) return usual;
  const gendered = overlay(usual, isFemale(persona) ? {} : UNGENDERED[locale]);
  return overlay(gendered, ownWords(persona, locale)) as Catalog;
}
