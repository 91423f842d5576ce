import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Consents } from "@/lib/accounts/profile.ts";
import { Switch } from "../ui/switch.tsx";

const PURPOSES = ["memory", "progression", "analytics"] as const;

type Props = {
  consents: Consents;
  defaults?: Consents;
  /** A line under a purpose, such as when it was chosen. */
  noteFor?(purpose: keyof Consents): string | undefined;
  onChange(change: Partial<Consents>): void;
};

export function ConsentSwitches({ consents, defaults, noteFor, onChange }: Props): ReactNode {
  const t = useTranslations("consents");
  return PURPOSES.map((purpose) => (
    <Switch
      key={purpose}
      name={t(`${purpose}.name`)}
      isOn={consents[purpose]}
      onChange={(isOn) => onChange({ [purpose]: isOn })}
    >
      {t(`${purpose}.about`)} {defaults && t("default", { on: String(defaults[purpose]) })}
      {noteFor && <span className="mt-0.5 block min-h-4 text-xs">{noteFor(purpose)}</span>}
    </Switch>
  ));
}

/** Who else receives the messages, and the notice, in a new tab so that an invitation and its choices stay. */
export function Recipients({ hosts }: { hosts: string[] }): ReactNode {
  const t = useTranslations("consents");
  const notice = useTranslations("yourData")("notice");
  return (
    <>
      {hosts.length === 0 ? t("local") : t("remote", { hosts: hosts.join(", ") })}{" "}
      <a
        href="/privacy"
        target="_blank"
        rel="noopener"
        className="whitespace-nowrap font-medium text-accent underline underline-offset-2"
      >
        {notice}
      </a>
    </>
  );
}
