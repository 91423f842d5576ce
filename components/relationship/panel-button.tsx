import { Sprout } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MINUTE } from "@/lib/config/clock.ts";
import { useChat, useMessenger } from "../chat/context.ts";
import { usePersona } from "../ui/persona.ts";
import { Sheet } from "../ui/sheet.tsx";
import { usePolling } from "../ui/use-load.tsx";
import { RelationshipPanel } from "./panel.tsx";

export function PanelButton({ isGrowing }: { isGrowing: boolean }): ReactNode {
  const t = useTranslations("relationship");
  const title = t("title", { name: usePersona().name });
  const stage = useChat((state) => state.relationship.stage);
  const isGuarded = useChat((state) => state.relationship.guarded);
  // The stage comes back by itself as a guard runs out.
  usePolling(useMessenger().refreshRelationship, isGuarded, MINUTE);
  const opener = (
    <>
      <Sprout size={20} />
      <span className="max-sm:hidden">{stage}</span>
    </>
  );
  return (
    <Sheet title={title} label={`${title}: ${stage}`} opener={opener}>
      <RelationshipPanel isGrowing={isGrowing} />
    </Sheet>
  );
}
