import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ClaimForm } from "@/components/admin/claim-form.tsx";
import { isInvitationOpen } from "@/lib/accounts/invitations.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Frame } from "../../frame.tsx";
import { currentPerson } from "../../session.ts";

export default async function ClaimPage({ params }: PageProps<"/claim/[token]">): Promise<ReactNode> {
  const { token } = await params;
  const person = await currentPerson();
  const { db, clock } = await getRuntime();
  const isOpen = await isInvitationOpen(db, token, "admin", clock.now());
  const t = await getTranslations();
  return (
    <Frame>
      <h1 className="font-semibold text-2xl tracking-tight">{t("admin.claim")}</h1>
      <p>{t(isOpen ? "admin.claimAbout" : "problems.link_invalid")}</p>
      {isOpen && <ClaimForm token={token} email={person?.email ?? null} />}
    </Frame>
  );
}
