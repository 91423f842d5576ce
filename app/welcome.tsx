import { notFound, redirect } from "next/navigation";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { WelcomeForm } from "@/components/account/welcome-form.tsx";
import { Avatar } from "@/components/ui/avatar.tsx";
import { isInvitationOpen } from "@/lib/accounts/invitations.ts";
import { DEFAULT_PROFILE } from "@/lib/accounts/profile.ts";
import { modelHosts } from "@/lib/conversation/choose-model.ts";
import { DEFAULT_PERSONA } from "@/lib/persona/schema.ts";
import { findPersona } from "@/lib/persona/store.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Frame } from "./frame.tsx";
import { currentPerson } from "./session.ts";

async function whyShut(
  invitation: string | undefined,
): Promise<"welcome.closed" | "welcome.invite" | "problems.link_invalid" | null> {
  const { db, clock, settings } = await getRuntime();
  if (settings.signup !== "invite") return settings.signup === "closed" ? "welcome.closed" : null;
  if (!invitation) return "welcome.invite";
  return (await isInvitationOpen(db, invitation, "user", clock.now())) ? null : "problems.link_invalid";
}

/** The one screen between a newcomer and the chat. */
export async function Welcome({ invitation }: { invitation?: string }): Promise<ReactNode> {
  const person = await currentPerson();
  if (person?.adult) redirect(`/chat/${DEFAULT_PERSONA}`);
  const runtime = await getRuntime();
  if (!runtime.chat.canServe && runtime.chat.status.phase === "missing") redirect("/setup");

  const { name, tagline } = (await findPersona(runtime.db, DEFAULT_PERSONA)) ?? notFound();
  const shut = person ? null : await whyShut(invitation);
  const t = await getTranslations();
  return (
    <Frame>
      <div className="flex items-center gap-4">
        <Avatar persona={{ slug: DEFAULT_PERSONA, name }} className="size-16" />
        <div>
          <h1 className="font-semibold text-2xl tracking-tight">{t("welcome.title", { name })}</h1>
          <p className="text-muted text-sm">{tagline[await getLocale()]}</p>
        </div>
      </div>
      <p>
        {t("welcome.idea")} <strong className="font-semibold">{t("welcome.ai", { name })}</strong>
      </p>
      {shut ? (
        <p className="rounded-2xl bg-raised p-4">{t(shut)}</p>
      ) : (
        <WelcomeForm
          isSignedIn={person !== null}
          invitation={invitation}
          defaults={DEFAULT_PROFILE.consents}
          hosts={modelHosts(runtime)}
        />
      )}
      {!person && (
        <a href="/sign-in" className="self-center text-accent text-sm underline">
          {t("welcome.signIn")}
        </a>
      )}
    </Frame>
  );
}
