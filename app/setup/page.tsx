import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Flags } from "@/components/admin/flags.tsx";
import { InvitationForm } from "@/components/admin/invitation-form.tsx";
import { ModelForm } from "@/components/admin/model-form.tsx";
import { listFlags } from "@/lib/progression/flags.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Frame } from "../frame.tsx";
import { currentPerson } from "../session.ts";

export default async function SetupPage(): Promise<ReactNode> {
  const person = await currentPerson();
  const { chat, settings, db, clock } = await getRuntime();
  const t = await getTranslations();
  return (
    <Frame>
      <h1 className="font-semibold text-2xl tracking-tight">{t("admin.setup")}</h1>
      {person?.role === "admin" ? (
        <>
          <section className="flex flex-col gap-3">
            <h2 className="font-semibold">{t("admin.model")}</h2>
            {chat.status.phase === "ready" && (
              <p role="status">{t("admin.inUse", { name: chat.status.name })}</p>
            )}
            {chat.failure && (
              <p className="wrap-anywhere text-muted text-sm">
                {t("admin.failure", { reason: chat.failure })}
              </p>
            )}
            {settings.chat ? <p className="text-muted text-sm">{t("admin.fixed")}</p> : <ModelForm />}
          </section>
          {settings.signup === "invite" && <InvitationForm />}
          <Flags flags={await listFlags(db)} now={clock.now().getTime()} />
        </>
      ) : (
        <p>{t("admin.adminOnly")}</p>
      )}
      <nav className="flex justify-center gap-6 text-accent text-sm underline">
        {!person?.email && <a href="/sign-in">{t("account.signIn")}</a>}
        {(person?.adult || chat.status.phase !== "missing") && <a href="/">{t("common.toChat")}</a>}
      </nav>
    </Frame>
  );
}
