import { useTranslations } from "next-intl";
import type { Catalog } from "@/lib/i18n/catalog.ts";
import type { Locale } from "@/lib/i18n/locale.ts";
import type { Draft } from "@/lib/persona/draft.ts";
import { nameOfPage } from "@/lib/studio/pages.ts";
import { pageAt } from "@/lib/studio/texts.ts";

type Names = {
  page(id: string): string;
  level(level: number): string;
  /** Of any field or part, by the editor's name for it. */
  place(at: string): string;
};

/** An operator can add an analyser, which has no wording. */
export function useSignalName(): (signal: string) => string {
  const t = useTranslations("studio.signals");
  return (signal) => {
    const key = signal as keyof Catalog["studio"]["signals"];
    return t.has(key) ? t(key) : signal;
  };
}

export function useNames({ definition, pages }: Draft, language: Locale): Names {
  const t = useTranslations("studio");
  const page = (id: string): string => {
    const found = pages.find((each) => each.id === id);
    return found ? nameOfPage(found, language) || t("page.untitled") : id;
  };
  const level = (number: number): string =>
    t("levelName", { level: number, name: definition.levels[number - 1]?.name[language] ?? "" });
  function place(at: string): string {
    const id = pageAt(at);
    if (id) return t("pageName", { name: page(id) });
    const [field = "", index] = at.split(".");
    if (field === "levels" && index) return level(Number(index) + 1);
    const key = `fields.${field as keyof Catalog["studio"]["fields"]}` as const;
    return t.has(key) ? t(key) : field;
  }
  return { page, level, place };
}
