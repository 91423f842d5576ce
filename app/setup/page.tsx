import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { KeyRotation } from "@/components/admin/key-rotation.tsx";
import { ModelForm } from "@/components/admin/model-form.tsx";
import { ModelInUse } from "@/components/admin/model-in-use.tsx";
import { PageTitle } from "@/components/admin/page-title.tsx";
import { AgeCard } from "@/components/care/age-card.tsx";
import { listLockedAccounts } from "@/lib/care/age/locks.ts";
import { STARTER } from "@/lib/config/model-settings.ts";
import { viewSource } from "@/lib/conversation/choose-model.ts";
import { DEFAULT_CHAT_MODEL } from "@/lib/models/embedded/catalog.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { readKeyStatus } from "@/lib/vault/key-status.ts";
import { currentPerson } from "../session.ts";
import { StaffRefusal, staffPage } from "../staff-frame.tsx";

const PATH = "/setup";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("admin"))("setup") };
}

export default async function SetupPage(): Promise<ReactNode> {
  const person = await currentPerson();
  const runtime = await getRuntime();
  const { chat, settings, db } = runtime;
  // With no model the welcome sends everyone here, and a new operator needs the explanation, not a sign-in form.
  if (!person && chat.status.phase === "missing") return <StaffRefusal path={PATH} />;

  return staffPage("admin", PATH, async () => {
    const t = await getTranslations("admin");
    const inUse = viewSource(chat.source);
    // It goes in whichever column is the shorter.
    const keys = <KeyRotation status={await readKeyStatus(runtime)} />;
    return (
      <>
        <PageTitle title={t("setup")} />
        <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]">
          <div className="flex flex-col gap-6">
            <ModelInUse source={inUse} failure={chat.failure} isFixed={settings.chat !== null} />
            {settings.chat ? (
              keys
            ) : (
              <ModelForm inUse={inUse} known={{ recommended: DEFAULT_CHAT_MODEL, starter: STARTER }} />
            )}
          </div>
          <div className="flex flex-col gap-6">
            <AgeCard
              checker={settings.ageCheck && new URL(settings.ageCheck.url).host}
              locked={await listLockedAccounts(db)}
            />
            {!settings.chat && keys}
          </div>
        </div>
      </>
    );
  });
}
