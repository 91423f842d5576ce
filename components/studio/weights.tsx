import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ProgressionRules } from "@/lib/persona/schema.ts";
import { Card } from "../ui/card.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "./fields.tsx";
import { useSignalName } from "./use-names.ts";
import { useDefinition, useWorkbench } from "./workbench.ts";

const USUAL_MOST = 10;

/** Beside what a message can earn at most. */
function worthOf(weight: number, ceiling: number): "nothing" | "little" | "some" | "much" {
  if (weight === 0) return "nothing";
  return weight < ceiling / 4 ? "little" : weight < ceiling / 2 ? "some" : "much";
}

export function Weights({ signals }: { signals: string[] }): ReactNode {
  const t = useTranslations("studio");
  const signalName = useSignalName();
  const { define } = useWorkbench();
  const { progression: rules } = useDefinition();
  const set = (change: Partial<ProgressionRules>): void => define({ progression: { ...rules, ...change } });
  return (
    <Card title={t("fields.progression")} hint={t("weights.about")}>
      {signals.map((signal, index) => {
        const weight = rules.weights[signal] ?? 0;
        const worth = t(`weights.${worthOf(weight, rules.messageCeiling)}`, { points: weight });
        return (
          <label
            key={signal}
            className="grid grid-cols-[1fr_auto] items-center gap-x-3 text-sm sm:grid-cols-[1fr_11rem_7rem]"
          >
            <span className="font-medium">{signalName(signal)}</span>
            <span aria-hidden className="text-end text-muted tabular-nums sm:order-last">
              {worth}
            </span>
            <input
              type="range"
              data-at={index === 0 ? "progression.weights" : undefined}
              min={0}
              max={Math.max(USUAL_MOST, weight)}
              value={weight}
              aria-valuetext={worth}
              onChange={({ target }) =>
                set({ weights: { ...rules.weights, [signal]: target.valueAsNumber } })
              }
              className="h-8 w-full max-sm:col-span-2"
            />
          </label>
        );
      })}
      <Fold summary={t("advanced")} className="-my-2 font-medium text-sm">
        <div className="grid gap-4 pt-4 sm:grid-cols-2">
          {(["messageCeiling", "dailyCeiling"] as const).map((rule) => (
            <NumberField
              key={rule}
              at={`progression.${rule}`}
              label={t(`weights.${rule}`)}
              value={rules[rule]}
              onChange={(value) => set({ [rule]: value })}
            />
          ))}
          {Object.entries(rules.guards).flatMap(([offence, guard]) =>
            (["levels", "hours"] as const).map((cost) => (
              <NumberField
                key={offence + cost}
                at={`progression.guards.${offence}.${cost}`}
                label={t(`weights.${cost}`, { offence: signalName(offence) })}
                value={guard[cost]}
                onChange={(value) =>
                  set({ guards: { ...rules.guards, [offence]: { ...guard, [cost]: value } } })
                }
              />
            )),
          )}
          <NumberField
            at="progression.deeperBonus"
            label={t("weights.deeperBonus")}
            value={rules.deeperBonus}
            onChange={(deeperBonus) => set({ deeperBonus })}
          />
        </div>
      </Fold>
    </Card>
  );
}
