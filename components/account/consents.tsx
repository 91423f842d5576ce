import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Consents } from "@/lib/accounts/profile.ts";

const PURPOSES = ["memory", "progression", "analytics"] as const;

type Props = { consents: Consents; defaults?: Consents; onChange(change: Partial<Consents>): void };

export function ConsentSwitches({ consents, defaults, onChange }: Props): ReactNode {
  const t = useTranslations("consents");
  return PURPOSES.map((purpose) => (
    <label key={purpose} className="flex cursor-pointer items-center justify-between gap-4 text-sm">
      <span>
        <span className="block font-medium">{t(`${purpose}.name`)}</span>
        <span className="text-muted">
          {t(`${purpose}.about`)} {defaults && t("default", { on: String(defaults[purpose]) })}
        </span>
      </span>
      <input
        type="checkbox"
        checked={consents[purpose]}
        onChange={(event) => onChange({ [purpose]: event.target.checked })}
        className="size-5 shrink-0 accent-accent"
      />
    </label>
  ));
}

/** Who else receives the messages. */
export function Recipients({ hosts }: { hosts: string[] }): ReactNode {
  const t = useTranslations("consents");
  return hosts.length === 0 ? t("local") : t("remote", { hosts: hosts.join(", ") });
}
