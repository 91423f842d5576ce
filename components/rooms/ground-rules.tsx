import { DoorOpen, Eye, History, LockKeyhole, Sparkles } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

const RULES = [
  ["roomNotice.others", Eye],
  ["rooms.apart", LockKeyhole],
  ["roomNotice.newcomers", History],
  ["roomNotice.trust", Sparkles],
  ["roomNotice.leaving", DoorOpen],
] as const;

/** What others see of a member and what they do not. It is shown before anyone makes or joins a room. */
export function GroundRules({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  return (
    <ul aria-label={t("rooms.rules")} className="flex flex-col gap-3 text-muted text-sm">
      {RULES.map(([rule, Icon]) => (
        <li key={rule} className="flex gap-3">
          <Icon size={18} className="mt-px shrink-0 text-accent" />
          <span className="wrap-anywhere text-pretty">{t(rule, { name })}</span>
        </li>
      ))}
    </ul>
  );
}
