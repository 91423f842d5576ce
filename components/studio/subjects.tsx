import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_SUBJECTS } from "@/lib/persona/limits.ts";
import type { MaterialKind } from "@/lib/persona/role.ts";
import { inBoth } from "@/lib/studio/levels.ts";
import { newId } from "@/lib/studio/pages.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { ProseField } from "./fields.tsx";
import { LanguageChoice } from "./language-choice.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

const KINDS: MaterialKind[] = ["lesson", "exercise"];

export function Subjects({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("studio");
  const { define, goTo } = useWorkbench();
  const { definition, pages } = useBench(({ draft }) => draft);
  const language = useBench(({ languages }) => languages.shown);
  const { subjects, material } = definition;
  const used = Map.groupBy(pages, ({ subject }) => subject);
  const taught = material?.subjects ?? [];
  function teach(subject: string, isOn: boolean): void {
    const next = isOn ? [...taught, subject] : taught.filter((each) => each !== subject);
    define({ material: next.length > 0 ? { kind: material?.kind ?? "lesson", subjects: next } : undefined });
  }
  function remove(subject: string): void {
    teach(subject, false);
    define({ subjects: Object.fromEntries(Object.entries(subjects).filter(([key]) => key !== subject)) });
  }
  function add(): void {
    const subject = newId("subject");
    define({ subjects: { ...subjects, [subject]: inBoth("") } });
    goTo(`subjects.${subject}`);
  }
  return (
    <Dialog title={t("fields.subjects")} onClose={onClose}>
      <p className="text-muted text-sm">{t("subjects.about")}</p>
      <LanguageChoice />
      {Object.entries(subjects).map(([key, name]) => (
        <div key={key}>
          <div className="-mr-2 flex items-start">
            <ProseField
              at={`subjects.${key}`}
              label={t("subjects.label", { pages: used.get(key)?.length ?? 0 })}
              isLine
              value={name}
              onChange={(text) => define({ subjects: { ...subjects, [key]: text } })}
            />
            <Button
              look="quiet"
              className="mt-6.5"
              aria-label={t("remove", { name: name[language] })}
              disabled={used.has(key)}
              onClick={() => remove(key)}
            >
              <Trash2 size={18} />
            </Button>
          </div>
          <label className="flex min-h-9 items-center gap-2 text-muted text-sm">
            <input
              type="checkbox"
              checked={taught.includes(key)}
              onChange={({ target }) => teach(key, target.checked)}
              className="size-4.5"
            />
            {t("subjects.material")}
          </label>
        </div>
      ))}
      {material && (
        <Segmented
          label={t("fields.material")}
          value={material.kind}
          options={KINDS.map((value) => ({ value, label: t(`subjects.${value}`) }))}
          onChange={(kind) => define({ material: { ...material, kind } })}
        />
      )}
      <div className="flex justify-between">
        <Button
          look="secondary"
          className="text-sm"
          disabled={Object.keys(subjects).length >= MAX_SUBJECTS}
          onClick={add}
        >
          <Plus size={18} />
          {t("subjects.add")}
        </Button>
        <Button onClick={onClose}>{t("done")}</Button>
      </div>
    </Dialog>
  );
}
