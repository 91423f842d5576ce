import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MINUTE } from "@/lib/config/clock.ts";
import { RelationshipPanel } from "../relationship/panel.tsx";
import { usePersona } from "../ui/persona.ts";
import { SidePanel } from "../ui/side-panel.tsx";
import { usePolling } from "../ui/use-load.tsx";
import { useChat, useMessenger, useRelationship } from "./context.ts";
import { Profile } from "./profile.tsx";
import { Search } from "./search.tsx";

type Props = { tagline: string; showsProgress: boolean; isGrowing: boolean };

/** Whichever of her profile, the relationship and the search is open. */
export function Panels(props: Props): ReactNode {
  const t = useTranslations();
  const { name } = usePersona();
  const { store, refreshRelationship } = useMessenger();
  const panel = useChat((state) => state.panel);
  // The stage comes back by itself as a guard runs out.
  usePolling(refreshRelationship, useRelationship().guarded, MINUTE);
  if (!panel) return null;

  const close = (): void => store.setState({ panel: null });
  const titles = {
    profile: t("profile.title", { name }),
    relationship: t("relationship.title", { name }),
    search: t("find.title"),
  };
  return (
    <SidePanel key={panel} title={titles[panel]} onClose={close}>
      {panel === "profile" && <Profile {...props} />}
      {panel === "relationship" && <RelationshipPanel isGrowing={props.isGrowing} />}
      {panel === "search" && <Search hint={t("find.hint")} />}
    </SidePanel>
  );
}
