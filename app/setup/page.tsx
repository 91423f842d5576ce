import { MessageCircle } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Flags } from "@/components/admin/flags.tsx";
import { InvitationForm } from "@/components/admin/invitation-form.tsx";
import { KeyRotation } from "@/components/admin/key-rotation.tsx";
import { ModelForm } from "@/components/admin/model-form.tsx";
import { ModelInUse } from "@/components/admin/model-in-use.tsx";
import { Referrals } from "@/components/admin/referrals.tsx";
import { AgeCard } from "@/components/care/age-card.tsx";
import { LinkButton } from "@/components/ui/button.tsx";
import { listLockedAccounts } from "@/lib/care/age/locks.ts";
import { listReferrals } from "@/lib/care/referrals.ts";
import { STARTER } from "@/lib/config/model-settings.ts";
import { viewSource } from "@/lib/conversation/choose-model.ts";
import { DEFAULT_CHAT_MODEL } from "@/lib/models/embedded/catalog.ts";
import { listFlags } from "@/lib/progression/flags.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { readKeyStatus } from "@/lib/vault/key-status.ts";
import { Frame } from "../frame.tsx";
import { currentPerson } from "../session.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("admin"))("setup") };
}

export default async function SetupPage(): Promise<ReactNode> {
  const person = await currentPerson();
  const { chat, settings, db, clock } = await getRuntime();
  const t = await getTranslations();
  const heading = <h1 className="font-semibold text-2xl tracking-tight">{t("admin.setup")}</h1>;
  const canChat = person?.adult || chat.status.phase !== "missing";

  if (person?.role !== "admin") {
    return (
      <Frame>
        {heading}
        <p className="text-muted">{t("admin.adminOnly")}</p>
        <div className="flex flex-col gap-2 empty:hidden">
          {!person?.email && <LinkButton href="/sign-in">{t("account.signIn")}</LinkButton>}
          {canChat && (
            <LinkButton look="secondary" href="/">
              {t("common.toChat")}
            </LinkButton>
          )}
        </div>
      </Frame>
    );
  }

  const inUse = viewSource(chat.source);
  return (
    <Frame wide>
      <div className="flex min-h-11 items-center justify-between gap-3 pl-4">
        {heading}
        {canChat && (
          <LinkButton look="quiet" href="/">
            <MessageCircle size={20} />
            <span className="max-sm:sr-only">{t("common.toChat")}</span>
          </LinkButton>
        )}
      </div>
      <ModelInUse source={inUse} failure={chat.failure} isFixed={settings.chat !== null} />
      {!settings.chat && (
        <ModelForm inUse={inUse} known={{ recommended: DEFAULT_CHAT_MODEL, starter: STARTER }} />
      )}
      {settings.signup === "invite" && <InvitationForm />}
      <AgeCard
        checker={settings.ageCheck && new URL(settings.ageCheck.url).host}
        locked={await listLockedAccounts(db)}
      />
      <Flags flags={await listFlags(db)} now={clock.now().getTime()} />
      <KeyRotation status={await readKeyStatus(await getRuntime())} />
      <Referrals years={await listReferrals(db, clock.now())} />
    </Frame>
  );
}
