import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { MAX_LEVELS } from "@/lib/persona/limits.ts";
import { addLevelAfter, inBoth, removeLevel } from "@/lib/studio/levels.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Select } from "../ui/field.tsx";
import { Fold } from "../ui/fold.tsx";
import { Details, Rows, Section } from "../ui/section.tsx";
import { Switch } from "../ui/switch.tsx";
import { ProseField } from "./fields.tsx";
import { GateFields } from "./gate-fields.tsx";
import { useNames } from "./use-names.ts";
import { Weights } from "./weights.tsx";
import { useBench, useDefinition, useWorkbench } from "./workbench.ts";

function Level({
  number,
  signals,
  onRemove,
}: {
  number: number;
  signals: string[];
  onRemove(): void;
}): ReactNode {
  const t = useTranslations("studio");
  const { define, change, goTo } = useWorkbench();
  const { levels, progression } = useDefinition();
  const language = useBench(({ languages }) => languages.shown);
  const pages = useBench(({ draft }) => draft.pages.filter((page) => page.level === number).length);
  const index = number - 1;
  const [level, gate] = [levels[index], progression.gates[index - 1]];
  if (!level) return null;
  const wait = gate
    ? t("levels.needs", { score: gate.score || 0, days: Math.max(gate.activeDays, gate.elapsedDays) || 0 })
    : t("levels.start");
  const summary = (
    <span className="flex items-center gap-3">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-wash font-semibold text-accent text-sm">
        {number}
      </span>
      <span className="min-w-0">
        <bdi className="block truncate font-medium">{level.name[language]}</bdi>
        <Details parts={[wait, t("pages", { pages })]} />
      </span>
    </span>
  );
  return (
    <li>
      <Fold summary={summary} className="px-4 py-3">
        <div className="flex flex-col gap-4 px-4 pb-3">
          <ProseField
            at={`levels.${index}.name`}
            label={t("levels.name")}
            isLine
            value={level.name}
            onChange={(name) => define({ levels: levels.with(index, { ...level, name }) })}
          />
          <ProseField
            at={`levels.${index}.manner`}
            label={t("levels.manner")}
            hint={t("levels.mannerHint")}
            value={level.manner}
            onChange={(manner) => define({ levels: levels.with(index, { ...level, manner }) })}
          />
          {gate && <GateFields index={index - 1} gate={gate} signals={signals} />}
          <div className="-mx-2.5 flex flex-wrap justify-between">
            <Button
              look="quiet"
              disabled={levels.length >= MAX_LEVELS}
              onClick={() => {
                change((draft) => addLevelAfter(draft, number, t("levels.new")));
                goTo(`levels.${number}.name`);
              }}
            >
              <Plus size={18} />
              {t("levels.insert")}
            </Button>
            {levels.length > 1 && (
              <Button look="quiet" onClick={onRemove}>
                <Trash2 size={18} />
                {t("levels.remove")}
              </Button>
            )}
          </div>
        </div>
      </Fold>
    </li>
  );
}

function Romance({ options }: { options: [string, string][] }): ReactNode {
  const t = useTranslations("studio");
  const { define } = useWorkbench();
  const { romance, levels } = useDefinition();
  // Switching it off and on again brings back what was written.
  const [before, setBefore] = useState(romance);
  function turn(isOn: boolean): void {
    const fromLevel = Math.min(before?.fromLevel ?? levels.length, levels.length);
    setBefore(romance);
    define({
      romance: isOn ? { fromLevel, manner: before?.manner ?? inBoth(t("levels.romanceManner")) } : undefined,
    });
  }
  return (
    <Card title={t("fields.romance")}>
      <Switch name={t("levels.romance")} isOn={Boolean(romance)} onChange={turn}>
        {t("levels.romanceHint")}
      </Switch>
      {romance && (
        <>
          <Select
            label={t("levels.romanceFrom")}
            value={String(romance.fromLevel)}
            options={options}
            onChange={(level) => define({ romance: { ...romance, fromLevel: Number(level) } })}
          />
          <ProseField
            at="romance.manner"
            label={t("levels.manner")}
            value={romance.manner}
            onChange={(manner) => define({ romance: { ...romance, manner } })}
          />
        </>
      )}
    </Card>
  );
}

export function Levels({ signals }: { signals: string[] }): ReactNode {
  const t = useTranslations("studio");
  const { change, goTo } = useWorkbench();
  const draft = useBench((bench) => bench.draft);
  const names = useNames(
    draft,
    useBench(({ languages }) => languages.shown),
  );
  const [removed, setRemoved] = useState<number | null>(null);
  const numbers = draft.definition.levels.map((_, index) => index + 1);
  return (
    <>
      <Section title={t("fields.levels")} hint={t("levels.about")}>
        <Rows>
          {numbers.map((number) => (
            <Level key={number} number={number} signals={signals} onRemove={() => setRemoved(number)} />
          ))}
        </Rows>
        <Button
          look="secondary"
          className="mt-1 self-start text-sm"
          disabled={numbers.length >= MAX_LEVELS}
          onClick={() => {
            change((old) => addLevelAfter(old, numbers.length, t("levels.new")));
            goTo(`levels.${numbers.length}.name`);
          }}
        >
          <Plus size={18} />
          {t("levels.add")}
        </Button>
      </Section>
      <Weights signals={signals} />
      <Romance options={numbers.map((number) => [String(number), names.level(number)])} />
      {removed && (
        <Confirm
          title={t("levels.remove")}
          quote={names.level(removed)}
          consequence={t(removed === numbers.length ? "levels.removedLast" : "levels.removed")}
          action={t("delete")}
          onConfirm={async () => change((old) => removeLevel(old, removed))}
          onClose={() => setRemoved(null)}
        />
      )}
    </>
  );
}
