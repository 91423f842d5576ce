import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Consents } from "@/lib/accounts/profile.ts";
import { Switch } from "../ui/switch.tsx";

const PURPOSES = ["memory", "progression", "analytics"] as const;

type Props = { consents: Consents; defaults?: Consents; onChange(change: Partial<Consents>): void };

export function ConsentSwitches({ consents, defaults, onChange }: Props): ReactNode {
  const t = useTranslations("consents");
  return PURPOSES.map((purpose) => (
    <Switch
      key={purpose}
      name={t(`${purpose}.name`)}
      isOn={consents[purpose]}
      onChange={(isOn) => onChange({ [purpose]: isOn })}
    >
      {t(`${purpose}.about`)} {defaults && t("default", { on: String(defaults[purpose]) })}
    </Switch>
  ));
}

/** Who else receives the messages. */
export function Recipients({ hosts }: { hosts: string[] }): ReactNode {
  const t = useTranslations("consents");
  return hosts.length === 0 ? t("local") : t("remote", { hosts: hosts.join(", ") });
}
