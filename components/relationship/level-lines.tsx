import { Sprout } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePersona } from "../ui/persona.ts";
import type { Step } from "./place-levels.ts";

export function LevelLines({ steps = [] }: { steps?: Step[] }): ReactNode {
  const t = useTranslations("relationship");
  const { name } = usePersona();
  return steps.map(({ level, stage }) => (
    <p
      key={level}
      role="note"
      className="wrap-anywhere mt-3 self-center rounded-2xl bg-wash px-3 py-1.5 text-center font-medium text-accent text-xs"
    >
      <Sprout size={14} className="mr-1.5 inline align-text-bottom text-accent" />
      {t("newStage", { name, stage })}
    </p>
  ));
}
