import { KeyRound } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/account/sign-in-form.tsx";
import { Heading, TEXT_LINK } from "../backdrop.tsx";
import { Frame } from "../frame.tsx";
import { returnPath } from "../return-path.ts";
import { currentPerson, currentSession } from "../session.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("account"))("signIn") };
}

export default async function SignInPage({ searchParams }: PageProps<"/sign-in">): Promise<ReactNode> {
  const person = await currentPerson();
  const next = returnPath((await searchParams).next) ?? "/";
  // An API key gets no further, so sending it on would only bring it back.
  if (person?.email) redirect((await currentSession()) ? next : "/");
  const t = await getTranslations();
  return (
    <Frame>
      <Heading icon={<KeyRound />} title={t("account.signIn")}>
        {t("welcome.signInAbout")}
      </Heading>
      {person?.adult && <p className="rounded-2xl bg-notice p-4 text-sm">{t("account.leavesGuest")}</p>}
      <SignInForm next={next} />
      <div className="-my-2 flex flex-col">
        <a href="/forgot" className={TEXT_LINK}>
          {t("recovery.forgot")}
        </a>
        <a href="/" className={TEXT_LINK}>
          {t(person?.adult ? "common.toChat" : "account.newHere")}
        </a>
      </div>
    </Frame>
  );
}
