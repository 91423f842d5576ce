import { ShieldCheck, Unlink } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ClaimForm } from "@/components/admin/claim-form.tsx";
import { LinkButton } from "@/components/ui/button.tsx";
import { isInvitationOpen } from "@/lib/accounts/invitations.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Heading } from "../../backdrop.tsx";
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
      <Heading icon={isOpen ? <ShieldCheck /> : <Unlink />} title={t("admin.claim")}>
        {t(isOpen ? "admin.claimAbout" : "problems.link_invalid")}
      </Heading>
      {isOpen ? (
        <ClaimForm token={token} email={person?.email ?? null} />
      ) : (
        <LinkButton look="secondary" href="/">
          {t("common.toChat")}
        </LinkButton>
      )}
    </Frame>
  );
}
