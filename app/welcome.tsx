import { DoorClosed } from "lucide-react";
import { notFound, redirect } from "next/navigation";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { TurnedAway } from "@/components/account/turned-away.tsx";
import { WelcomeForm } from "@/components/account/welcome-form.tsx";
import { isInvitationOpen } from "@/lib/accounts/invitations.ts";
import { DEFAULT_PROFILE } from "@/lib/accounts/profile.ts";
import { checkAge } from "@/lib/care/age/check.ts";
import { modelHosts } from "@/lib/conversation/choose-model.ts";
import { DEFAULT_PERSONA } from "@/lib/persona/schema.ts";
import { findPersona } from "@/lib/persona/store.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { browserMark } from "./age-mark.ts";
import { PANEL, TEXT_LINK } from "./backdrop.tsx";
import { Locked, Unchecked, Withdrawn } from "./barred.tsx";
import { BareFrame } from "./frame.tsx";
import { leadingTo } from "./return-path.ts";
import { currentPerson } from "./session.ts";
import { WelcomeIdea } from "./welcome-idea.tsx";

async function whyShut(
  invitation: string | undefined,
): Promise<"welcome.closed" | "welcome.invite" | "problems.link_invalid" | null> {
  const { db, clock, settings } = await getRuntime();
  if (settings.signup !== "invite") return settings.signup === "closed" ? "welcome.closed" : null;
  if (!invitation) return "welcome.invite";
  return (await isInvitationOpen(db, invitation, "user", clock.now())) ? null : "problems.link_invalid";
}

type Props = {
  invitation?: string;
  /** Where they were going, if not to the first chat. */
  next?: string;
  /** Takes the place of the words about her. */
  idea?: ReactNode;
};

/** The one screen between a newcomer and the chat. */
export async function Welcome({ invitation, next, idea }: Props): Promise<ReactNode> {
  const person = await currentPerson();
  const runtime = await getRuntime();
  if (person?.adult) {
    if (!person.chatConsent) return <Withdrawn hosts={modelHosts(runtime)} />;
    const refusal = await checkAge(runtime, person);
    return refusal ? <Unchecked refusal={refusal} /> : redirect(next ?? `/chat/${DEFAULT_PERSONA}`);
  }
  const lock = person?.ageLock ?? (await browserMark());
  if (lock) return <Locked code={lock} person={person} />;
  if (!runtime.chat.canServe && runtime.chat.status.phase === "missing") redirect("/setup");

  const { name, tagline } = (await findPersona(runtime.db, DEFAULT_PERSONA)) ?? notFound();
  const shut = person ? null : await whyShut(invitation);
  const t = await getTranslations();
  return (
    <BareFrame>
      <main className="m-auto grid w-full max-w-lg grid-cols-1 items-center gap-7 p-4 lg:max-w-6xl lg:grid-cols-[1fr_28rem] lg:gap-16 lg:px-8 lg:pb-16">
        {idea ?? (
          <WelcomeIdea persona={{ slug: DEFAULT_PERSONA, name }} tagline={tagline[await getLocale()]} />
        )}
        <div className="flex flex-col gap-3">
          <div className={PANEL}>
            {shut ? (
              <TurnedAway icon={<DoorClosed />}>{t(shut)}</TurnedAway>
            ) : (
              <WelcomeForm
                isSignedIn={person !== null}
                invitation={invitation}
                chosen={person?.consents}
                defaults={DEFAULT_PROFILE.consents}
                hosts={modelHosts(runtime)}
              />
            )}
          </div>
          {!person && (
            <a href={next ? leadingTo("/sign-in", next) : "/sign-in"} className={TEXT_LINK}>
              {t("welcome.signIn")}
            </a>
          )}
        </div>
      </main>
    </BareFrame>
  );
}
