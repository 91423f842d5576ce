import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Draft } from "@/lib/persona/draft.ts";
import { Details, Rows, Section } from "../ui/section.tsx";
import { useNames, useSignalName } from "./use-names.ts";

/** Every string in a value, in both languages, once each. So a field that is added later is read too. */
function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return value.trim() ? [value] : [];
  return typeof value === "object" && value ? [...new Set(Object.values(value).flatMap(stringsIn))] : [];
}

function Entry({ about, texts }: { about: (string | undefined)[]; texts: string[] }): ReactNode {
  return (
    <li className="flex flex-col gap-1.5 px-4 py-3 text-sm">
      <Details parts={about} />
      {texts.map((text) => (
        <p key={text} dir="auto" className="wrap-anywhere whitespace-pre-wrap">
          {text}
        </p>
      ))}
    </li>
  );
}

/** All that the author wrote, to be read from top to bottom. */
export function Reading({ draft }: { draft: Draft }): ReactNode {
  const t = useTranslations("studio");
  const locale = useLocale();
  const names = useNames(draft, locale);
  const signalName = useSignalName();
  const { name, levels, progression, gender, material, subjects, ...written } = draft.definition;
  const byLevel = Map.groupBy(draft.pages, ({ level }) => level);
  const counted = (all: Record<string, number>): string[] =>
    Object.entries(all).map(([signal, count]) => `${signalName(signal)}: ${count}`);
  return (
    <>
      <Section title={t("tabs.profile")}>
        <Rows>
          {Object.entries({ identity: null, voice: null, greeting: null, ...(written as object) })
            .map(([field, value]) => ({ field, texts: stringsIn(value) }))
            .filter(({ texts }) => texts.length > 0)
            .map(({ field, texts }) => (
              <Entry key={field} about={[names.place(field)]} texts={texts} />
            ))}
          <Entry about={[t("fields.subjects")]} texts={[stringsIn(subjects).join(", ")]} />
          <Entry about={[t("fields.progression")]} texts={[counted(progression.weights).join("\n")]} />
        </Rows>
      </Section>
      {[...levels.entries()].map(([index, level]) => {
        const gate = progression.gates[index - 1];
        const needs = gate
          ? [
              t("levels.needs", { score: gate.score, days: Math.max(gate.activeDays, gate.elapsedDays) }),
              ...counted(gate.behaviours),
            ]
          : [t("levels.start")];
        return (
          <Section key={index} title={names.level(index + 1)}>
            <Rows>
              <Entry about={needs} texts={stringsIn(level)} />
              {byLevel.get(index + 1)?.map(({ id, title, text, tags, lore, subject }) => (
                <Entry
                  key={id}
                  about={[
                    t(lore ? "page.lore" : "page.title"),
                    title,
                    subjects[subject]?.[locale],
                    stringsIn([tags, lore?.secondaryKeys]).join(", "),
                  ]}
                  texts={stringsIn(text)}
                />
              ))}
            </Rows>
          </Section>
        );
      })}
    </>
  );
}
