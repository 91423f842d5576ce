import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { SECOND } from "@/lib/config/clock.ts";
import { useMessenger, useRelationship } from "../chat/context.ts";
import { Section } from "../ui/section.tsx";
import { usePolling } from "../ui/use-load.tsx";
import { Growth } from "./growth.tsx";
import { hintFor } from "./hint.ts";
import { Shared } from "./shared.tsx";
import { Stage } from "./stage.tsx";

// A guard runs out with no message, and what she has told is noted a little after she says it.
const POLL_EVERY = 5 * SECOND;

/** `isGrowing` is the consent to progression. */
export function RelationshipPanel({ isGrowing }: { isGrowing: boolean }): ReactNode {
  const t = useTranslations("relationship");
  const { refreshRelationship } = useMessenger();
  const relationship = useRelationship();
  useEffect(() => void refreshRelationship(), [refreshRelationship]);
  usePolling(refreshRelationship, true, POLL_EVERY);

  const { guarded, paused, helps, history, level, subjects } = relationship;
  const hint = isGrowing && !guarded && !paused && hintFor(helps);
  return (
    <>
      <Stage relationship={relationship} isGrowing={isGrowing} />
      <Section level={3} title={t("history")}>
        <Growth history={history} level={level} />
      </Section>
      <Section level={3} title={t("subjects")}>
        <Shared subjects={subjects} />
      </Section>
      <Section level={3} title={t("helps")}>
        <p className="text-muted text-sm">{t("grows")}</p>
        {hint && <p className="border-accent/50 border-l-2 pl-3 text-sm">{t(`hints.${hint}`)}</p>}
        <p className="text-muted text-sm">{t("noPressure")}</p>
      </Section>
      <p className="border-line border-t pt-4 text-muted text-xs">{t("canHide")}</p>
    </>
  );
}
