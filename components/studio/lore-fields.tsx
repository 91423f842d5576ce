import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Lore } from "@/lib/persona/schema.ts";
import { Select } from "../ui/field.tsx";
import { Fold } from "../ui/fold.tsx";
import { Switch } from "../ui/switch.tsx";
import { NumberField, TagsField } from "./fields.tsx";

const LOGICS: Lore["logic"][] = ["any", "all", "none", "not-all"];

export function LoreFields({
  at,
  lore,
  onChange,
}: {
  at: string;
  lore: Lore;
  onChange(fields: Partial<Lore>): void;
}): ReactNode {
  const t = useTranslations("studio.lore");
  const toggle = (name: "enabled" | "constant" | "caseSensitive" | "wholeWords"): ReactNode => (
    <Switch name={t(name)} isOn={lore[name]} onChange={(isOn) => onChange({ [name]: isOn })}>
      {t(`${name}Hint`)}
    </Switch>
  );
  return (
    <div className="flex flex-col gap-4 rounded-2xl border border-line p-4">
      {toggle("enabled")}
      {toggle("constant")}
      <Fold summary={t("more")} className="-my-2 font-medium text-sm">
        <div className="flex flex-col gap-4 pt-4">
          <TagsField
            at={`${at}.secondaryKeys`}
            label={t("secondaryKeys")}
            value={lore.secondaryKeys}
            onChange={(secondaryKeys) => onChange({ secondaryKeys })}
          />
          <Select
            label={t("logic")}
            value={lore.selective ? lore.logic : ""}
            options={[
              ...LOGICS.map((logic): [string, string] => [logic, t(`logics.${logic}`)]),
              ["", t("logics.off")],
            ]}
            onChange={(logic) =>
              onChange(logic ? { selective: true, logic: logic as Lore["logic"] } : { selective: false })
            }
          />
          {toggle("wholeWords")}
          {toggle("caseSensitive")}
          <div className="grid grid-cols-2 gap-3">
            {(["probability", "order"] as const).map((name) => (
              <NumberField
                key={name}
                at={`${at}.${name}`}
                label={t(name)}
                value={lore[name]}
                onChange={(value) => onChange({ [name]: value })}
              />
            ))}
          </div>
        </div>
      </Fold>
    </div>
  );
}
