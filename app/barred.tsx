import { BadgeCheck, HeartHandshake, PauseCircle } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ConsentAgain } from "@/components/care/consent-again.tsx";
import { DropUnsent } from "@/components/care/drop-unsent.tsx";
import { LinkButton } from "@/components/ui/button.tsx";
import { CareLines } from "@/components/ui/help.tsx";
import type { Person } from "@/lib/accounts/people.ts";
import type { AgeRefusal } from "@/lib/care/age/check.ts";
import { careLines } from "@/lib/care/lines.ts";
import { Heading, TEXT_LINK } from "./backdrop.tsx";
import { Frame } from "./frame.tsx";
import { defaultLocality } from "./session.ts";

// The screens that take the chat's place. Each leads on to the person's data.

async function ToSettings(): Promise<ReactNode> {
  const t = await getTranslations("barred");
  return (
    <a href="/settings" className={`-my-2 ${TEXT_LINK}`}>
      {t("yourData")}
    </a>
  );
}

/** The lines are on the page itself, since the message that led here may have been a call for help. */
export async function Locked({ code, person }: { code: string; person: Person | null }): Promise<ReactNode> {
  const t = await getTranslations();
  const { country } = person ?? (await defaultLocality());
  return (
    <Frame>
      <DropUnsent />
      <div role="alert">
        <Heading icon={<HeartHandshake />} title={t("barred.locked.title")}>
          {t("barred.locked.about")}
        </Heading>
      </div>
      <div className="flex flex-col items-center gap-2 rounded-2xl bg-wash p-4 text-center text-sm">
        <p className="text-pretty">{t("barred.locked.mistake")}</p>
        <code className="select-all font-semibold text-xl tracking-widest">{code}</code>
      </div>
      <CareLines lines={careLines(country)} />
      {person?.adult === false && <ToSettings />}
      {person?.role === "analyst" && (
        <a href="/admin" className={`-my-2 ${TEXT_LINK}`}>
          {t("staff.nav.dashboard")}
        </a>
      )}
      {(!person || person.role === "admin") && (
        <a href={person ? "/setup" : "/sign-in"} className={`-my-2 ${TEXT_LINK}`}>
          {t(person ? "admin.setup" : "welcome.signIn")}
        </a>
      )}
    </Frame>
  );
}

export async function Withdrawn({ hosts }: { hosts: string[] }): Promise<ReactNode> {
  const t = await getTranslations("barred.withdrawn");
  return (
    <Frame>
      <Heading icon={<PauseCircle />} title={t("title")}>
        {t("about")}
      </Heading>
      <ConsentAgain hosts={hosts} />
      <ToSettings />
    </Frame>
  );
}

export async function Unchecked({ refusal: { code, url } }: { refusal: AgeRefusal }): Promise<ReactNode> {
  const t = await getTranslations("barred");
  return (
    <Frame>
      <Heading icon={<BadgeCheck />} title={t(`${code}.title`)}>
        {t(`${code}.about`)}
      </Heading>
      <div className="flex flex-col gap-2">
        {url && (
          <LinkButton href={url} rel="noreferrer" className="wrap-anywhere py-2 text-center">
            {t("toProvider", { host: new URL(url).host })}
          </LinkButton>
        )}
        <LinkButton look={url ? "secondary" : "primary"} href="/">
          {t("checkAgain")}
        </LinkButton>
      </div>
      <ToSettings />
    </Frame>
  );
}
