import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Gate } from "@/lib/persona/schema.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/field.tsx";
import { NumberField } from "./fields.tsx";
import { useSignalName } from "./use-names.ts";
import { useDefinition, useWorkbench } from "./workbench.ts";

export function GateFields({
  index,
  gate,
  signals,
}: {
  index: number;
  gate: Gate;
  signals: string[];
}): ReactNode {
  const t = useTranslations("studio");
  const signalName = useSignalName();
  const { define } = useWorkbench();
  const { progression } = useDefinition();
  const at = `progression.gates.${index}`;
  const set = (change: Partial<Gate>): void =>
    define({ progression: { ...progression, gates: progression.gates.with(index, { ...gate, ...change }) } });
  const count = (signal: string, times: number): void =>
    set({ behaviours: { ...gate.behaviours, [signal]: times } });
  const unused = signals.filter((signal) => !(signal in gate.behaviours));
  return (
    <fieldset className="flex min-w-0 flex-col gap-3 rounded-2xl border border-line p-3 pt-1">
      <legend className="px-1 font-semibold text-sm">{t("gate.title")}</legend>
      <div className="grid grid-cols-3 items-start gap-2 max-sm:[&_label]:flex max-sm:[&_label]:min-h-10 max-sm:[&_label]:items-end">
        {(["score", "activeDays", "elapsedDays"] as const).map((need) => (
          <NumberField
            key={need}
            at={`${at}.${need}`}
            label={t(`gate.${need}`)}
            value={gate[need]}
            onChange={(value) => set({ [need]: value })}
          />
        ))}
      </div>
      {Object.entries(gate.behaviours).map(([signal, times]) => (
        <div key={signal} className="-mr-2 flex items-end">
          <NumberField
            at={`${at}.behaviours.${signal}`}
            label={t("gate.times", { signal: signalName(signal) })}
            value={times}
            onChange={(value) => count(signal, value)}
          />
          <Button
            look="quiet"
            aria-label={t("remove", { name: signalName(signal) })}
            onClick={() =>
              set({
                behaviours: Object.fromEntries(
                  Object.entries(gate.behaviours).filter(([each]) => each !== signal),
                ),
              })
            }
          >
            <X size={18} />
          </Button>
        </div>
      ))}
      <Select
        label={t("gate.add")}
        value=""
        options={[
          ["", t("choose")],
          ...unused.map((signal): [string, string] => [signal, signalName(signal)]),
        ]}
        onChange={(signal) => signal && count(signal, 1)}
      />
    </fieldset>
  );
}
